import { attempt, bisect, type InputError, isInputError } from "@games/core-text";
import { formatResult, parseRace, ride } from "@games/hoverboards";
import { kata } from "@games/hoverboards/check";
import { applyCommand, type EditCommand, findRider, followRider } from "@games/hoverboards/edit";
import { generate } from "@games/hoverboards/generate";
import { expose } from "comlink";
import type { Analysis, Engine, Input, Selection, Timeline } from "../../worker/engine";
import { Service } from "../../worker/service";
import { PAGE_SIZE, type Standing, standings } from "../../worker/standings";
import { EXAMPLES } from "./examples";
import { type Scene, timelineOf } from "./scene";

function analyse({ text }: Input): Analysis<Scene> {
  const race = parseRace(text, { allowEmpty: true });
  const { course, participants } = race;
  // Only scores are kept: the legs of a large crowd would not fit, and riding a few again is quick.
  const results = participants.map((participant) => attempt(() => ride(course, participant).score));
  const scores = results.map((result) => (isInputError(result) ? -1 : result));
  const scoreOf = (index: number): number => scores[index] as number;
  const order = [...scores.keys()].sort((a, b) => scoreOf(b) - scoreOf(a));
  const rankOf = (index: number): number =>
    1 + bisect(order.length, (place) => scoreOf(order[place] as number) <= scoreOf(index));
  const describe = (index: number): Standing => ({
    index,
    name: participants[index]?.name ?? "",
    ...(scoreOf(index) < 0
      ? { outcome: "illegal plan", tone: "bad" }
      : { position: rankOf(index), score: scoreOf(index) }),
  });
  const select = (wanted: Selection): Selection => {
    // A long ranking opens at its top.
    const isTop = wanted.index === undefined && order.length > PAGE_SIZE;
    const index = isTop ? (order[0] as number) : followRider(participants, wanted);
    return { index, name: participants[index]?.name, count: participants.length };
  };
  return {
    errors: results.filter(isInputError),
    notes: participants.length > 0 ? [] : [attempt(() => parseRace(text)) as InputError],
    kata: kata(),
    *output(): Iterable<string> {
      for (const [index, participant] of participants.entries()) {
        if (scoreOf(index) >= 0) yield formatResult(ride(course, participant));
      }
    },
    select,
    find: (name: string, after?: number): number | undefined => findRider(participants, name, after),
    timeline: (index: number): Timeline<Scene> => timelineOf(race, standings(order, index, describe)),
  };
}

const engine: Engine<Scene, EditCommand> = {
  id: "hoverboards",
  examples: EXAMPLES,
  analyse,
  generate: (seed: number): string => generate({ seed }),
  applyCommand,
};
expose(new Service(engine));
