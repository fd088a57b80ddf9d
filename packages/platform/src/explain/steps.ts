import type { Step as BaseStep } from "@games/core-text/explain";
import { toPlay } from "../notation/arguments";
import { type Move, playMove, START, type State } from "../rules/game";
import { coinValue, DOUBLE_COIN, type Level, PIT } from "../rules/level";
import type { Play } from "../rules/play";

/** One move that was played. */
export interface Step extends BaseStep {
  readonly move: Move;
  readonly before: State;
  readonly after: State;
}

const MOVE_NAMES: Readonly<Record<Move, string>> = { F: "forward", U: "up", J: "jump" };

/**
 * A step for each move, until the game ends or the inputs run out.
 *
 * @throws InputError for a malformed level or an unknown move.
 */
export function explain(play: Play): Iterable<Step> {
  return stepsOf(toPlay(play));
}

function* stepsOf({ level, inputs }: Play): Iterable<Step> {
  let before = START;
  for (const move of inputs as Iterable<Move>) {
    if (before.status !== "playing") return;
    const after = playMove(level, before, move);
    const where = move === "U" ? `tile ${after.tile + 1}` : `tile ${before.tile + 1} to ${after.tile + 1}`;
    const points = after.score - before.score;
    const events = [`${move} ${MOVE_NAMES[move]}`, skyEvent(level, move, after, points), groundEvent(level, after)];
    yield { where, what: events.filter(Boolean).join(", "), points, total: after.score, move, before, after };
    before = after;
  }
}

function skyEvent({ sky }: Level, move: Move, after: State, points: number): string {
  const cell = sky[after.collected];
  if (move === "F" || coinValue(cell) === 0) return "";
  if (points === 0) return "the coin is already taken";
  return cell === DOUBLE_COIN ? "takes a double coin" : "takes a coin";
}

function groundEvent({ ground }: Level, { status, tile }: State): string {
  if (status === "game-over") return ground[tile] === PIT ? "lands in a pit" : "lands on an enemy";
  if (status === "completed") return tile < ground.length ? "lands on the last tile" : "lands past the last tile";
  return "";
}
