import type { Mistake } from "@games/core-text/check";
import { explain, type Step } from "../explain/steps";
import { play, step } from "../notation/answer";
import { formatJson } from "../notation/format";
import type { Move, Result, State } from "../rules/game";
import { coinValue, NOTHING } from "../rules/level";
import type { Play } from "../rules/play";

/** The result that an output states, if it is in the kata's form. */
export function readResult(output: string): Result | undefined {
  const [, words, score] = /^(Level completed|Game over)! Your score: (\d+)!\s*$/.exec(output) ?? [];
  if (score === undefined) return undefined;
  return { status: words === "Game over" ? "game-over" : "completed", score: Number(score) };
}

/** The known mistakes that fit a wrong output, or a crash if there is no output. */
export function diagnose(given: Play, output: string | undefined): Mistake[] {
  const steps = [...explain(given)];
  const last = steps.at(-1) as Step;
  const unplayed = given.inputs.slice(steps.length);
  if (output === undefined) return unplayed === "" ? [] : [readAfterTheEnd(given, steps)];
  const actual = readResult(output);
  if (actual === undefined) return [];

  const expected = play(given);
  const surplus = actual.status === expected.status ? actual.score - expected.score : Number.NaN;
  const repeats = steps.filter(({ move, points }) => move === "U" && points === 0);
  const repeated = repeats.reduce((sum, { after }) => sum + coinValue(given.level.sky[after.tile]), 0);
  const mistakes: Mistake[] = [];
  if (repeated > 0 && surplus === repeated) {
    const hint = "A coin is collected twice. Once taken, a coin is gone: a second U on that tile gains nothing.";
    mistakes.push({ id: "coin-collected-twice", hint });
  }
  if (expected.status === "game-over" && last.points > 0 && surplus === -last.points) {
    const hint = "A coin is lost on a fatal jump. It is collected in the air, so it counts even if the landing kills.";
    mistakes.push({ id: "coin-lost-on-fatal-jump", hint, control: withoutCoin(given, last.after.collected) });
  }
  if (
    expected.status === "completed" &&
    actual.status === "game-over" &&
    last.after.tile >= given.level.ground.length
  ) {
    const hint = "A jump past the last tile is taken for a fall. Landing on or past the last tile completes the level.";
    if (actual.score === expected.score) mistakes.push({ id: "jump-past-the-end", hint });
  }
  if (unplayed !== "" && scoresIfPlayedOn(given, last.after, unplayed).has(actual.score)) {
    mistakes.push(readAfterTheEnd(given, steps));
  }
  return mistakes;
}

function scoresIfPlayedOn({ level }: Play, end: State, unplayed: string): Set<number> {
  let state = end;
  return new Set(
    Array.from(unplayed as Iterable<Move>, (move) => {
      state = step(level, { ...state, status: "playing" }, move);
      return state.score;
    }),
  );
}

function withoutCoin({ level: { sky, ground }, inputs }: Play, tile: number): string {
  return formatJson({ level: { sky: sky.slice(0, tile) + NOTHING + sky.slice(tile + 1), ground }, inputs });
}

function readAfterTheEnd({ level, inputs }: Play, steps: readonly Step[]): Mistake {
  return {
    id: "inputs-read-after-the-end",
    hint: "Inputs are read after the end. The first landing on a pit, an enemy or the last tile decides the result.",
    // The same game, delayed by moves that do nothing, so that it ends on the very last input.
    control: withoutCoin({ level, inputs: inputs.slice(0, steps.length).padStart(inputs.length, "U") }, 0),
  };
}
