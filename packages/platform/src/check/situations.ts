import { explain, type Step } from "../explain/steps";
import type { Level } from "../rules/level";
import type { Play } from "../rules/play";

/** A move that was played, and its surroundings. */
export interface Situation extends Step {
  readonly level: Level;
  /** The cell of the sky that it collects, or would have if the coin were still there. */
  readonly overhead: string | undefined;
  /** The cell of the ground that it lands on. */
  readonly landing: string | undefined;
  readonly inputsLeft: number;
}

export function situationsIn(play: Play): Situation[] {
  const { level, inputs } = play;
  return Array.from(explain(play), (step, index) => ({
    ...step,
    level,
    overhead: step.move === "F" ? undefined : level.sky[step.after.collected],
    landing: level.ground[step.after.tile],
    inputsLeft: inputs.length - 1 - index,
  }));
}
