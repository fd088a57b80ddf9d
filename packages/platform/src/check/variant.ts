import type { Prediction } from "@games/core-text/check";
import { formatResult } from "../notation/format";
import { type Move, playMove, START, type State } from "../rules/game";
import type { Level } from "../rules/level";
import type { Play } from "../rules/play";

/** A model of someone's program. */
export interface Model {
  readonly start: State;
  /** Plays one move, or gives `undefined` where it crashes or hangs. */
  playMove(level: Level, state: State, move: Move): State | undefined;
  /** The endings at which it stops reading inputs. */
  readonly stopsAt: readonly State["status"][];
  /** Which ending it reports, if it meets several. */
  readonly reports: "first" | "last";
}

/** Changes some parts of a program. */
export type Variant = (model: Model) => Partial<Model>;

const RIGHT: Model = { start: START, playMove, stopsAt: ["completed", "game-over"], reports: "first" };

/** What a program with some variants prints. Nobody can tell what it does if the inputs run out. */
export function predict(plays: readonly Play[], variants: readonly Variant[]): Prediction<string> {
  let model = RIGHT;
  for (const variant of variants) model = Object.assign({}, model, variant(model));
  let output = "";
  for (const play of plays) {
    const state = finalState(model, play);
    if (state === undefined) return { kind: "no-answer" };
    if (state.status === "playing") return { kind: "unknown" };
    output += formatResult({ status: state.status, score: state.score });
  }
  return { kind: "answer", answer: output };
}

function finalState(model: Model, { level, inputs }: Play): State | undefined {
  let state: State | undefined = model.start;
  let { status } = state;
  for (const move of inputs as Iterable<Move>) {
    state = model.playMove(level, { ...state, status: "playing" }, move);
    if (state === undefined) return undefined;
    if (state.status === "playing") continue;
    if (status === "playing" || model.reports === "last") status = state.status;
    if (model.stopsAt.includes(state.status)) break;
  }
  return { ...state, status };
}
