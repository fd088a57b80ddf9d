// Each known mistake is the rules with one change.
import { plural } from "@games/core-text";
import { type ListedMistake, type Mistake, onePerVariant } from "@games/core-text/check";
import { type Move, playMove, START, type State } from "../rules/game";
import { COIN, coinValue, DOUBLE_COIN, ENEMY, isHazard, type Level, lastTile, PIT, TILE } from "../rules/level";
import type { Play } from "../rules/play";
import type { Part } from "./compare";
import { situationsIn } from "./situations";
import type { TopicId } from "./topics";
import type { Variant } from "./variant";

type KnownMistake = ListedMistake<Variant, TopicId, Part>;

/** One move as it was played, for a variant to change. */
interface Turn {
  readonly level: Level;
  readonly before: State;
  readonly move: Move;
  readonly after: State;
}

/** A program that changes the result of some moves. `undefined` is a crash. */
function changing(change: (turn: Turn) => State | undefined): Variant {
  return (model) => ({
    playMove(level: Level, before: State, move: Move): State | undefined {
      const after = model.playMove(level, before, move);
      return after && change({ level, before, move, after });
    },
  });
}

/** A program that sees the level or the state differently before some moves. */
function seeing(change: (level: Level, state: State, move: Move) => [Level, State]): Variant {
  return (model) => ({ playMove: (level, state, move) => model.playMove(...change(level, state, move), move) });
}

const withScore = (faulty: Move, score: (before: number, points: number) => number): Variant =>
  changing(({ before, move, after }) =>
    move === faulty ? { ...after, score: score(before.score, after.score - before.score) } : after,
  );
const wrongSums = (move: Move): Variant[] => [
  withScore(move, (_, points) => points),
  withScore(move, (score, points) => score - points),
];
const harmless = (cell: string): Variant =>
  seeing((level, state) => [{ ...level, ground: level.ground.replaceAll(cell, TILE) }, state]);
const collectOverhead = (level: Level, state: State): State => ({
  ...playMove(level, { ...state, status: "playing" }, "U"),
  status: state.status,
});

const MISTAKES: readonly KnownMistake[] = [
  {
    id: "coin-collected-twice",
    topic: "coins",
    part: "score",
    hint: "A coin is collected twice. Once taken, a coin is gone: a second U on that tile gains nothing.",
    variants: [seeing((level, state) => [level, { ...state, collected: START.collected }])],
  },
  {
    id: "coin-lost-on-fatal-jump",
    topic: "coins",
    part: "score",
    hint: "A coin is lost on a fatal jump. It is collected in the air, so it counts even if the landing kills.",
    variants: [
      changing(({ before, after }) => (after.status === "game-over" ? { ...after, score: before.score } : after)),
    ],
  },
  {
    id: "up-does-not-add",
    topic: "up",
    part: "score",
    hint: "U does not add its coin to the score so far.",
    variants: wrongSums("U"),
  },
  {
    id: "jump-does-not-add",
    topic: "jump",
    part: "score",
    hint: "J does not add its coin to the score so far.",
    variants: wrongSums("J"),
  },
  {
    id: "forward-collects-coins",
    topic: "forward",
    part: "score",
    hint: "F collects a coin. Only U and J reach the sky: F passes under a coin.",
    variants: [
      seeing((level, state, move) => [level, move === "F" ? collectOverhead(level, state) : state]),
      changing(({ level, move, after }) => (move === "F" ? collectOverhead(level, after) : after)),
    ],
  },
  {
    id: "jump-past-the-end",
    topic: "end",
    hint: "A jump past the last tile does not complete the level. It should, and there is no cell there to look at.",
    variants: [
      changing(({ level, after }) => (after.tile > lastTile(level) ? { ...after, status: "game-over" } : after)),
      changing(({ level, after }) => (after.tile > lastTile(level) ? undefined : after)),
    ],
  },
  {
    id: "enemy-is-harmless",
    topic: "hazards",
    hint: "Landing on an enemy (!) does not end the game. It is game over at once.",
    variants: [harmless(ENEMY)],
  },
  {
    id: "pit-is-harmless",
    topic: "hazards",
    hint: "Landing in a pit (a space) does not end the game. It is game over at once.",
    variants: [harmless(PIT)],
  },
  {
    id: "last-tile-always-completes",
    topic: "hazards",
    hint: "A pit or an enemy on the last tile completes the level. Check the landing first: it is fatal there too.",
    variants: [
      changing(({ level, after }) =>
        after.tile === lastTile(level) && isHazard(level.ground.at(-1)) ? { ...after, status: "completed" } : after,
      ),
    ],
  },
  {
    id: "inputs-read-after-game-over",
    topic: "hazards",
    hint: "Inputs are read after game over. The first landing on a pit or an enemy decides the result.",
    variants: (["first", "last"] as const).map((reports) => () => ({ stopsAt: ["completed"], reports })),
  },
  {
    id: "inputs-read-after-the-end",
    topic: "end",
    hint: "Inputs are read after the end. The first landing on a pit, an enemy or the last tile decides the result.",
    variants: [() => ({ stopsAt: [] }), () => ({ stopsAt: [], reports: "last" }), () => ({ stopsAt: ["game-over"] })],
  },
];

/** The numbers that could be wrong in a program that gives a play `excess` points too many. */
function wrongValues(play: Play, excess: number): KnownMistake[] {
  const coins = [
    ["A coin (°)", COIN],
    ["A double coin (%)", DOUBLE_COIN],
  ] as const;
  const wrongCoins = coins.flatMap(([name, coin]): KnownMistake[] => {
    const value = coinValue(coin);
    const error = excess / situationsIn(play).filter(({ points }) => points === value).length;
    // If coins are worth nothing, no case can show which moves collect them, so that is not named as this mistake.
    if (!Number.isInteger(error) || error === -value) return [];
    const variant = changing(({ level, before, after }) =>
      after.collected > before.collected && level.sky[after.collected] === coin
        ? { ...after, score: after.score + error }
        : after,
    );
    const hint = `${name} is counted as ${plural(value + error, "point")}. It is worth ${value}.`;
    return [{ id: "wrong-coin-value", topic: "coins", part: "score", hint, variants: [variant] }];
  });
  const wrongStart: KnownMistake = {
    id: "wrong-starting-score",
    topic: "coins",
    part: "score",
    hint: `The score starts at ${excess}, not at 0.`,
    variants: [() => ({ start: { ...START, score: excess } })],
    hintIfLeftOver: `The score is already ${excess} before the first call, as when the file's own test has left it there.`,
  };
  return [...wrongCoins, wrongStart];
}

/** The known mistakes, with the wrong values that would give a play so many points too many. */
export function mistakes(wrong?: { readonly play: Play; readonly excess: number }): Mistake<Variant>[] {
  return [...MISTAKES, ...(wrong?.excess ? wrongValues(wrong.play, wrong.excess) : [])].flatMap(onePerVariant);
}
