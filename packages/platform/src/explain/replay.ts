import {
  caption,
  checkFrameCount,
  createReplay,
  type Replay,
  type Span,
  type StyledLine,
  scrollTo,
  toned,
  type Viewport,
} from "@games/core-text/explain";
import { toPlay } from "../notation/arguments";
import { resultSentence } from "../notation/format";
import { START } from "../rules/game";
import { ENEMY, NOTHING } from "../rules/level";
import type { Play } from "../rules/play";
import { explain, type Step } from "./steps";

const TILE_WIDTH = 3;

/** A frame for the start and one for each move. The game need not be over, so this also draws one in progress. */
export function replay(play: Play): Replay {
  const { level, inputs } = toPlay(play);
  const steps: Step[] = [];
  const takenAt = new Map<number, number>();
  for (const step of explain(play)) {
    checkFrameCount(steps.push(step));
    if (step.points > 0) takenAt.set(step.after.collected, steps.length);
  }

  const frame = (index: number, { columns }: Viewport): StyledLine[] => {
    const step = steps[index - 1];
    const { status, score, tile: player } = step?.after ?? START;
    const size = Math.min(level.ground.length + 1, Math.max(1, Math.floor(columns / TILE_WIDTH)));
    const first = scrollTo(player, level.ground.length + 1, size);
    const row = (cell: (tile: number) => Span): StyledLine => Array.from({ length: size }, (_, at) => cell(first + at));
    const isTaken = (tile: number): boolean => (takenAt.get(tile) ?? Number.POSITIVE_INFINITY) <= index;
    const figure = status === "game-over" ? toned("bad", " X ") : toned("path", " @ ");
    const from = scrollTo(index, inputs.length, columns);
    return [
      row((tile) => toned("prize", ` ${isTaken(tile) ? NOTHING : (level.sky[tile] ?? NOTHING)} `)),
      row((tile) => (tile === player ? figure : "   ")),
      row((tile) => (level.ground[tile] === ENEMY ? toned("bad", "_!_") : (level.ground[tile] ?? " ").repeat(3))),
      [],
      [toned("strong", inputs.slice(from, index)), toned("dim", inputs.slice(index, from + columns))],
      step === undefined ? [toned("dim", "tile 1: "), "start"] : caption(step),
      [status === "playing" ? `Score: ${score}` : toned("strong", resultSentence({ status, score }))],
    ];
  };
  return createReplay(steps.length + 1, frame);
}
