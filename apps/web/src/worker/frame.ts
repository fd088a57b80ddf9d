import type { Step } from "@games/core-text/explain";
import { bisect } from "./bisect";
import type { Mark, Replay, View } from "./engine";
import { type Page, pageOf } from "./page";

/** A row of the explanation table, and the tick at which it is complete. */
export interface StepRow extends Step {
  readonly lives: number | undefined;
  readonly end: number;
}

/** All that the page shows of one moment of a replay. Its size does not depend on the input's. */
export interface Frame<Scene> {
  readonly tick: number;
  readonly duration: number;
  readonly marks: readonly Mark[];
  readonly scene: Scene;
  /** `start` is the tick at which the page's first step begins. */
  readonly steps: Page<StepRow> & { readonly start: number };
  /** The index of the step that the last tick belongs to, or -1 at the start. */
  readonly step: number;
}

const STEPS_PER_PAGE = 100;

export function frameOf<Scene>(replay: Replay<Scene>, wanted: number, view: View): Frame<Scene> {
  const { duration, marks, stepCount } = replay;
  const tick = Math.min(wanted, duration);
  const step =
    tick === 0
      ? -1
      : Math.min(
          bisect(stepCount, (index) => replay.endOf(index) >= tick),
          stepCount - 1,
        );
  const steps = pageOf(step, STEPS_PER_PAGE, stepCount, (from, to) =>
    replay.steps.slice(from, to).map(({ where, what, points, total, lives }, at) => ({
      where,
      what,
      points,
      total,
      lives,
      end: replay.endOf(from + at),
    })),
  );
  return {
    tick,
    duration,
    marks,
    scene: replay.scene(tick, view),
    steps: { ...steps, start: replay.endOf(steps.first - 1) },
    step,
  };
}

/** Where the step before a tick ends, or the step after it. */
export function neighbourOf(replay: Replay<unknown>, wanted: number, direction: -1 | 1): number {
  const tick = Math.min(wanted, replay.duration);
  const after = bisect(replay.stepCount, (index) =>
    direction > 0 ? replay.endOf(index) > tick : replay.endOf(index) >= tick,
  );
  if (direction > 0) return after < replay.stepCount ? replay.endOf(after) : replay.duration;
  return after > 0 ? replay.endOf(after - 1) : 0;
}
