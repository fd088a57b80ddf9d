import { scrollTo } from "@games/core-text/explain";
import { type Play, START, type State } from "@games/platform";
import { explain, type Step } from "@games/platform/explain";
import type { BoardPoint, BoardView, Timeline, TimelineMark } from "../../worker/engine";
import { thinMarks } from "../../worker/marks";
import type { Standings } from "../../worker/standings";
import { WindowedSequence } from "../../worker/windowed-sequence";

export interface Scene {
  readonly width: number;
  /** A scene holds only the tiles near the view. These are the place of the first, and both rows from there. */
  readonly origin: BoardPoint;
  readonly sky: string;
  readonly ground: string;
  /** The tiles whose coins are gone. */
  readonly taken: readonly number[];
  readonly state: State;
  /** The move that the next tick plays. */
  readonly coming: Step | undefined;
  readonly standings: Standings;
}

const TILES = 48;

export function timelineOf(play: Play, standings: Standings): Timeline<Scene> {
  const { sky, ground } = play.level;
  const steps = new WindowedSequence(() => explain(play));
  const takenAt = new Map<number, number>();
  const marks: TimelineMark[] = [];
  let duration = 0;
  for (const { what: label, points, after } of explain(play)) {
    const tick = ++duration;
    if (points > 0) takenAt.set(after.collected, tick);
    if (after.status !== "playing") marks.push({ tick, tone: after.status === "completed" ? "good" : "bad", label });
    else if (points > 0) marks.push({ tick, tone: "prize", label });
  }

  const scene = (tick: number, { centre }: BoardView): Scene => {
    const state = steps.at(tick - 1)?.after ?? START;
    const first = scrollTo(Math.floor(centre?.column ?? state.tile), ground.length, TILES);
    const tiles = Array.from({ length: TILES }, (_, index) => first + index);
    return {
      width: ground.length,
      origin: { column: first, row: 0 },
      sky: sky.slice(first, first + TILES),
      ground: ground.slice(first, first + TILES),
      taken: tiles.filter((tile) => (takenAt.get(tile) ?? Number.POSITIVE_INFINITY) <= tick),
      state,
      coming: steps.at(tick),
      standings,
    };
  };
  const endOf = (step: number): number => step + 1;
  return { duration, marks: thinMarks(marks, duration), steps, stepCount: duration, endOf, scene };
}
