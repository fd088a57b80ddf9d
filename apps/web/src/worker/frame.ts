import { bisect } from "@games/core-text";
import type { BoardView, GameStep, Selection, Timeline, TimelineMark } from "./engine";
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
  readonly marks: readonly TimelineMark[];
  readonly scene: Scene;
  /** `start` is the tick at which the page's first step begins. */
  readonly steps: Page<StepRow> & { readonly start: number };
  /** The index of the step that the last tick belongs to, or -1 at the start. */
  readonly step: number;
  /** The score so far, which may be less than that step's total. */
  readonly total: number | undefined;
}

const STEPS_PER_PAGE = 100;

export function frameOf<Scene>(
  timeline: Timeline<Scene>,
  selection: Selection,
  wanted: number,
  view: BoardView,
): Frame<Scene> {
  const { duration, marks, stepCount } = timeline;
  const tick = Math.min(wanted, duration);
  const step = tick === 0 ? -1 : Math.min(stepAt(timeline, tick), stepCount - 1);
  // A game's steps may hold much more than the table shows, and all that is returned is copied to the page.
  const steps = pageOf(step, STEPS_PER_PAGE, stepCount, (from, to) =>
    timeline.steps.slice(from, to).map(({ where, what, points, total, lives, fault }, at) => {
      return { where, what, points, total, lives, isFault: fault !== undefined, end: timeline.endOf(from + at) };
    }),
  );
  return {
    selection,
    tick,
    duration,
    marks,
    scene: timeline.scene(tick, view),
    steps: { ...steps, start: timeline.endOf(steps.first - 1) },
    step,
    total: timeline.totalAt?.(tick),
  };
}

/** The first step that is complete at or after a tick. Past the last step, it is the number of steps. */
export function stepAt(timeline: Timeline<unknown>, tick: number): number {
  return bisect(timeline.stepCount, (index) => timeline.endOf(index) >= tick);
}
