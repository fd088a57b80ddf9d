import { attempt, type InputError, isInputError } from "@games/core-text";
import { formatPlays, formatResult, parsePlays, play, type Result } from "@games/platform";
import { kata } from "@games/platform/check";
import { generate } from "@games/platform/generate";
import type { Analysis, Engine, Input, Replay } from "../../worker/engine";
import { type Standing, standings } from "../../worker/standings";
import { type Command, edit } from "./edit";
import { EXAMPLES } from "./examples";
import { Plays } from "./plays";
import { replayOf, type Scene } from "./scene";

const INPUTS_SHOWN = 40;

function outcomeOf(result: Result | InputError): Pick<Standing, "outcome" | "tone" | "score"> {
  if (isInputError(result)) return { outcome: "in progress", score: undefined };
  const { status, score } = result;
  return status === "completed"
    ? { outcome: "completed", tone: "good", score }
    : { outcome: "game over", tone: "bad", score };
}

function analyse({ text }: Input): Analysis<Scene> {
  const plays = new Plays(text);
  const results = plays.all.map((each) => attempt(() => play(each)));
  const describe = (index: number): Standing => ({
    index,
    position: index + 1,
    name: plays.at(index).inputs.slice(0, INPUTS_SHOWN),
    ...outcomeOf(results[index] as Result | InputError),
  });
  return {
    errors: [],
    // Inputs that index out are a game in progress here, where the next move is a key away.
    notes: [plays.note, ...results].filter(isInputError),
    kata: kata(),
    *output(): Iterable<string> {
      for (const result of results) if (!isInputError(result)) yield formatResult(result);
    },
    replay: (index = 0): Replay<Scene> =>
      replayOf(plays.at(index), standings([...results.keys()], Math.min(index, results.length), describe)),
  };
}

export const engine: Engine<Scene, Command> = {
  id: "platform",
  examples: EXAMPLES,
  analyse,
  // The generator writes JSON, and the text form is the easier to read and edit.
  generate: (seed: number): string => formatPlays([...parsePlays(generate({ seed }))]),
  edit,
};
