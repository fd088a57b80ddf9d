import { bisect } from "@games/core-text";
import type { GameStep, Mark, Replay, Selection, View } from "./engine";
import { type Page, pageOf } from "./page";

/** A row of the table of steps, and the tick at which it is complete. */
export interface StepRow extends Omit<GameStep, "fault"> {
  readonly isFault: boolean;
  readonly end: number;
}

/** All that the page shows of one moment of a replay. Its size does not depend on the input's. */
export interface Frame<Scene> {
  readonly selection: Selection;
  readonly tick: number;
  readonly duration: number;
  readonly marks: readonly Mark[];
  readonly scene: Scene;
  /** `start` is the tick at which the page's first step begins. */
  readonly steps: Page<StepRow> & { readonly start: number };
  /** The index of the step that the last tick belongs to, or -1 at the start. */
  readonly step: number;
  /** The score so far, which may be short of that step's total. */
  readonly total: number | undefined;
}

const STEPS_PER_PAGE = 100;

export function frameOf<Scene>(replay: Replay<Scene>, selection: Selection, wanted: number, view: View): Frame<Scene> {
  const { duration, marks, stepCount } = replay;
  const tick = Math.min(wanted, duration);
  const step = tick === 0 ? -1 : Math.min(stepAt(replay, tick), stepCount - 1);
  // A game's steps may hold much more than the table shows, and all that is returned is copied to the page.
  const steps = pageOf(step, STEPS_PER_PAGE, stepCount, (from, to) =>
    replay.steps.slice(from, to).map(({ where, what, points, total, lives, fault }, at) => {
      return { where, what, points, total, lives, isFault: fault !== undefined, end: replay.endOf(from + at) };
    }),
  );
  return {
    selection,
    tick,
    duration,
    marks,
    scene: replay.scene(tick, view),
    steps: { ...steps, start: replay.endOf(steps.first - 1) },
    step,
    total: replay.totalAt?.(tick),
  };
}

/** The first step that is complete at or after a tick. Past the last step, it is the number of steps. */
export function stepAt(replay: Replay<unknown>, tick: number): number {
  return bisect(replay.stepCount, (index) => replay.endOf(index) >= tick);
}
