// Each known mistake is the rules with one change. It is named only if that changed game prints exactly what the
// program printed, on the failing case and on its own experiments.
import { compareText, type Experiment, type Mistake } from "@games/core-text/check";
import { explain } from "../explain/steps";
import { formatResult } from "../notation/format";
import { type Move, playMove, playMoves, START, type State } from "../rules/game";
import { type Level, lastTile } from "../rules/level";
import type { Play } from "../rules/play";
import { caseOf, tenTiles } from "./case";
import type { TopicId } from "./topics";

/** A wrong program. It gives the game's last state, or undefined where it crashes or hangs. */
type Model = (play: Play) => State | undefined;

interface KnownMistake {
  readonly id: string;
  readonly topic: TopicId;
  readonly hint: string;
  /** The ways in which programs make it. */
  readonly models: readonly Model[];
  /** Plays that tell it from its rivals. */
  readonly experiments: readonly Play[];
}

const rightState = ({ level, inputs }: Play): State => playMoves(level, inputs);

/** A program that is right, except that it plays a move in this way. */
function withMove(wrongMove: (level: Level, state: State, move: Move) => State): Model {
  return ({ level, inputs }: Play): State => {
    let state = START;
    for (const move of inputs as Iterable<Move>) if (state.status === "playing") state = wrongMove(level, state, move);
    return state;
  };
}

/** A program that does not stop at some endings. It reports the first ending that it meets, or the last. */
function playsOn(ignored: readonly State["status"][], reported: "first" | "last"): Model {
  return ({ level, inputs }: Play): State => {
    let state = START;
    let { status } = state;
    for (const move of inputs as Iterable<Move>) {
      state = playMove(level, { ...state, status: "playing" }, move);
      if (state.status === "playing") continue;
      if (status === "playing" || reported === "last") status = state.status;
      if (!ignored.includes(state.status)) break;
    }
    return { ...state, status };
  };
}

/** Programs in which one move's points replace the score, or are taken from it. */
function wrongSums(faulty: Move): Model[] {
  const sums = [
    (_: number, points: number): number => points,
    (score: number, points: number): number => score - points,
  ];
  return sums.map((sum) =>
    withMove((level, state, move) => {
      const after = playMove(level, state, move);
      return move === faulty ? { ...after, score: sum(state.score, after.score - state.score) } : after;
    }),
  );
}

const crashesIf =
  (crashes: (play: Play) => boolean): Model =>
  (play: Play): State | undefined =>
    crashes(play) ? undefined : rightState(play);
const isPastTheEnd = (level: Level, { tile }: State): boolean => tile > lastTile(level);

/** No known mistake changes this play: it has no coin, and it is lost before the last tile, on the last input. */
const CONTROL = tenTiles("", "_______!_", "UUUUJJUFFF");
const SUMS = [
  tenTiles("°%°%", "_", "UFUFUFUJJJ"),
  tenTiles(" ° % ° %", "_", "JJJJF"),
  tenTiles("%°%°°°", "______!", "UJJUFUF"),
];
const COIN_AFTER_COMPLETING = tenTiles("         %", "_", "FJJJJ");
const COINS_AFTER_GAME_OVER = tenTiles(" ° %", "_!_", "FUFJFJJ");

const MISTAKES: readonly KnownMistake[] = [
  {
    id: "coin-collected-twice",
    topic: "coins",
    hint: "A coin is collected twice. Once taken, a coin is gone: a second U on that tile gains nothing.",
    models: [withMove((level, state, move) => playMove(level, { ...state, collected: START.collected }, move))],
    experiments: [tenTiles("°", "_", "UUUFJJJJ"), tenTiles(" °%", "_", "JUUFJJJ")],
  },
  {
    id: "coin-lost-on-fatal-jump",
    topic: "coins",
    hint: "A coin is lost on a fatal jump. It is collected in the air, so it counts even if the landing kills.",
    models: [
      withMove((level, state, move) => {
        const after = playMove(level, state, move);
        return after.status === "game-over" ? { ...after, score: state.score } : after;
      }),
    ],
    experiments: [tenTiles(" ° %", "____!_", "JJ"), tenTiles("%  °", "____ _", "UJJ")],
  },
  {
    id: "up-does-not-add",
    topic: "up",
    hint: "U does not add its coin to the score so far, although J does.",
    models: wrongSums("U"),
    experiments: SUMS,
  },
  {
    id: "jump-does-not-add",
    topic: "jump",
    hint: "J does not add its coin to the score so far, although U does.",
    models: wrongSums("J"),
    experiments: SUMS,
  },
  {
    id: "forward-collects-coins",
    topic: "forward",
    hint: "F collects a coin. Only U and J reach the sky: F passes under a coin.",
    models: [
      withMove((level, state, move) => playMove(level, move === "F" ? playMove(level, state, "U") : state, move)),
      withMove((level, state, move) => {
        const after = playMove(level, state, move);
        return move === "F" ? playMove(level, after, "U") : after;
      }),
    ],
    experiments: [tenTiles("° %°", "_", "FFFFFFFFF"), tenTiles("° °  %", "_", "UFJJUJJ")],
  },
  {
    id: "jump-past-the-end",
    topic: "end",
    hint: "A jump past the last tile does not complete the level. It should, and there is no cell there to look at.",
    models: [
      withMove((level, state, move) => {
        const after = playMove(level, state, move);
        return isPastTheEnd(level, after) ? { ...after, status: "game-over" } : after;
      }),
      crashesIf((play) => isPastTheEnd(play.level, rightState(play))),
    ],
    experiments: [tenTiles(" °", "_", "FFFFFFFFJ"), tenTiles("", "_", "UUUUUJJJJJ"), tenTiles("", "_", "FJJJJ")],
  },
  {
    id: "last-tile-always-completes",
    topic: "hazards",
    hint: "A pit or an enemy on the last tile completes the level. Check the landing first: it is fatal there too.",
    models: [
      withMove((level, state, move) => {
        const after = playMove(level, state, move);
        return after.tile === lastTile(level) ? { ...after, status: "completed" } : after;
      }),
    ],
    experiments: [
      tenTiles("°", "_________ ", "UJJJJF"),
      tenTiles("", "_________!", "FJJJJ"),
      tenTiles("", "________!_", "JJJJ"),
    ],
  },
  {
    id: "inputs-read-after-game-over",
    topic: "hazards",
    hint: "Inputs are read after game over. The first landing on a pit or an enemy decides the result.",
    models: [playsOn(["game-over"], "first"), playsOn(["game-over"], "last")],
    experiments: [COINS_AFTER_GAME_OVER, tenTiles("  %", "_ _", "FJJJJ"), COIN_AFTER_COMPLETING],
  },
  {
    id: "inputs-read-after-the-end",
    topic: "end",
    hint: "Inputs are read after the end. The first landing on a pit, an enemy or the last tile decides the result.",
    models: [
      playsOn(["game-over", "completed"], "first"),
      playsOn(["game-over", "completed"], "last"),
      playsOn(["completed"], "first"),
      crashesIf((play) => [...explain(play)].length < play.inputs.length),
    ],
    experiments: [COINS_AFTER_GAME_OVER, COIN_AFTER_COMPLETING, tenTiles("°°", "_", "UUUUUFJJJJ")],
  },
];

/** The known mistakes that predict a whole wrong output, or a crash if there is no output. */
export function diagnose(plays: readonly Play[], output: string | undefined): Mistake[] {
  if (predicts(rightState, plays, output)) return [];
  return MISTAKES.flatMap(({ models, experiments, ...described }) => {
    const fitting = models.filter((model) => predicts(model, plays, output));
    const experimentOn = (play: Play): Experiment => ({
      input: caseOf(play),
      predicts: (printed: string | undefined): boolean => fitting.some((model) => predicts(model, [play], printed)),
    });
    return fitting.length === 0
      ? []
      : { ...described, experiments: experiments.map(experimentOn), control: caseOf(CONTROL) };
  });
}

function predicts(model: Model, plays: readonly Play[], output: string | undefined): boolean {
  let predicted = "";
  for (const play of plays) {
    const state = model(play);
    if (state === undefined) return output === undefined;
    if (state.status === "playing") return false;
    predicted += formatResult({ status: state.status, score: state.score });
  }
  return output !== undefined && compareText(predicted, output, { ignoreTrailingSpace: true }) === undefined;
}
