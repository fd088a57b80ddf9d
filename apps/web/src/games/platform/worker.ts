import { clip } from "@games/core-text";
import { formatPlays, formatProgress, type Play, parsePlays, progress, type State } from "@games/platform";
import { kata } from "@games/platform/check";
import { applyCommand, type EditCommand, readPlays } from "@games/platform/edit";
import { generate } from "@games/platform/generate";
import { expose } from "comlink";
import type { Analysis, Engine, Input, Selection, Timeline } from "../../worker/engine";
import { Service } from "../../worker/service";
import { type Standing, standings } from "../../worker/standings";
import { EXAMPLES } from "./examples";
import { type Scene, timelineOf } from "./scene";

const INPUTS_SHOWN = 40;

const OUTCOMES: Readonly<Record<State["status"], Pick<Standing, "outcome" | "tone">>> = {
  playing: { outcome: "in progress" },
  completed: { outcome: "completed", tone: "good" },
  "game-over": { outcome: "game over", tone: "bad" },
};

// An unfinished play is not an error here, because the user can still add moves. The index after the last play stands
// for a new play, which has no line in the text yet.
function analyse({ text }: Input): Analysis<Scene> {
  const { plays, level } = readPlays(text);
  const count = plays.length;
  const describe = (index: number): Standing => {
    const play = plays[index] as Play;
    const { status, score } = progress(play);
    const name = clip(play.inputs, INPUTS_SHOWN) || "no moves yet";
    return { index, position: index + 1, name, score: status === "playing" ? undefined : score, ...OUTCOMES[status] };
  };
  return {
    errors: [],
    notes: [],
    kata: kata(),
    whyUnfinished(): string | undefined {
      const unfinished = plays.findIndex((play) => progress(play).status === "playing");
      if (count === 0) return "Play the level first: there is no answer yet.";
      return unfinished < 0 ? undefined : `Finish play ${unfinished + 1} first: it is still in progress.`;
    },
    *output(): Iterable<string> {
      for (const play of plays) yield formatProgress(play);
    },
    select({ index = 0, count: before = count }: Selection): Selection {
      // When the text gains or loses plays, one that is in it is shown.
      return { index: Math.min(index, before === count ? count : Math.max(0, count - 1)), count };
    },
    timeline: (index: number): Timeline<Scene> =>
      timelineOf(plays[index] ?? { level, inputs: "" }, standings([...plays.keys()], index, describe)),
  };
}

const engine: Engine<Scene, EditCommand> = {
  id: "platform",
  examples: EXAMPLES,
  analyse,
  // The generator writes JSON, and the text form is the easier to read and edit.
  generate: (seed: number): string => formatPlays([...parsePlays(generate({ seed }))]),
  applyCommand,
};
expose(new Service(engine));
