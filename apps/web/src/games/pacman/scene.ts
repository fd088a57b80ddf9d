import { isInputError } from "@games/core-text";
import { scrollTo } from "@games/core-text/explain";
import { createRules, type Entity, type Result, type Rules, type Sequence } from "@games/pacman";
import { type Alternative, explain, READING_TITLES } from "@games/pacman/explain";
import { type Chart, type ChartPoint, scoreChart } from "@games/pacman/svg";
import type { BoardPoint, BoardView, Timeline } from "../../worker/engine";
import { WindowedSequence } from "../../worker/windowed-sequence";

/** A value of a rule option, and the totals that it gives unless they are too large. */
export interface OptionValue extends Omit<Alternative, "result"> {
  readonly totals: Result | undefined;
}

export interface Scene {
  readonly width: number;
  /** A scene holds only the entities near the view. These are the place of the first, and their names. */
  readonly origin: BoardPoint;
  readonly entities: readonly string[];
  /** The score, with its place on the chart. */
  readonly now: ChartPoint;
  /** What the last collision gained. */
  readonly points: number;
  readonly lives: number;
  readonly gameOver: boolean;
  /** How many entities come after the loss of the last life. */
  readonly unplayed: number;
  readonly chart: Omit<Chart, "at">;
  readonly defaults: Pick<Rules, "points" | "lives">;
  readonly optionTitles: typeof READING_TITLES;
  readonly optionValues: readonly OptionValue[];
}

const DEFAULT_RULES = createRules();
const ENTITIES = 48;

export function timelineOf(
  sequence: Sequence,
  played: Iterable<Entity>,
  rules: Rules,
  alternatives: readonly Alternative[],
): Timeline<Scene> {
  const steps = new WindowedSequence(() => explain(played, rules));
  const { at, ...chart } = scoreChart(explain(played, rules), rules.points);
  const { duration, markers: marks } = chart;
  const whole = {
    width: sequence.length,
    unplayed: duration === 0 ? 0 : sequence.length - duration,
    chart,
    defaults: { points: DEFAULT_RULES.points, lives: DEFAULT_RULES.lives },
    optionTitles: READING_TITLES,
    optionValues: alternatives.map(({ result, ...rest }) => ({
      ...rest,
      totals: isInputError(result) ? undefined : result,
    })),
  };

  const scene = (tick: number, { centre }: BoardView): Scene => {
    const { points = 0, lives = rules.lives, gameOver = false } = steps.at(tick - 1) ?? {};
    const first = scrollTo(Math.floor(centre?.column ?? tick), sequence.length, ENTITIES);
    const entities = Array.from(
      { length: Math.min(ENTITIES, sequence.length) },
      (_, offset) => sequence.at(first + offset).name,
    );
    return { ...whole, origin: { column: first, row: 0 }, entities, now: at(tick), points, lives, gameOver };
  };
  return { duration, marks, steps, stepCount: duration, endOf: (step: number): number => step + 1, scene };
}
