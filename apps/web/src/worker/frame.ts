import type { Step } from "@games/core-text/explain";
import { bisect } from "./bisect";
import type { Mark, Run, View } from "./engine";
import { type Page, pageOf } from "./page";

/** A row of the explanation table, and the tick at which it is complete. */
export interface StepRow extends Step {
  readonly lives: number | undefined;
  readonly end: number;
}

/** All that the page shows of one moment of a run. Its size does not depend on the input's. */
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

export function frameOf<Scene>(run: Run<Scene>, wanted: number, view: View): Frame<Scene> {
  const { duration, marks, stepCount } = run;
  const tick = Math.min(wanted, duration);
  const step =
    tick === 0
      ? -1
      : Math.min(
          bisect(stepCount, (index) => run.endOf(index) >= tick),
          stepCount - 1,
        );
  const steps = pageOf(step, STEPS_PER_PAGE, stepCount, (from, to) =>
    run.steps.slice(from, to).map(({ where, what, points, total, lives }, at) => ({
      where,
      what,
      points,
      total,
      lives,
      end: run.endOf(from + at),
    })),
  );
  return {
    tick,
    duration,
    marks,
    scene: run.scene(tick, view),
    steps: { ...steps, start: run.endOf(steps.first - 1) },
    step,
  };
}

/** Where the step before a tick ends, or the step after it. */
export function neighbourOf(run: Run<unknown>, wanted: number, direction: -1 | 1): number {
  const tick = Math.min(wanted, run.duration);
  const after = bisect(run.stepCount, (index) => (direction > 0 ? run.endOf(index) > tick : run.endOf(index) >= tick));
  if (direction > 0) return after < run.stepCount ? run.endOf(after) : run.duration;
  return after > 0 ? run.endOf(after - 1) : 0;
}
