import { expect, it } from "vitest";
import { play, START, step } from "../src";
import { solve } from "../src/solve";

function* levels(tiles) {
  if (tiles === 1) for (const sky of " °") yield { sky, ground: "_" };
  else
    for (const { sky, ground } of levels(tiles - 1))
      for (const [a, b] of [" _", "°_", "%_", " !", "% "]) yield { sky: sky + a, ground: ground + b };
}

/** Every play of up to `left` inputs that completes the level, as [score, inputs used]. */
function* completions(level, state, used, left) {
  if (state.status === "completed") yield [state.score, used];
  if (state.status !== "playing" || left === 0) return;
  for (const move of "FUJ") yield* completions(level, step(level, state, move), used + 1, left - 1);
}

it("agrees with exhaustive search on every small level, under every bound", () => {
  for (const level of [2, 3, 4, 5].flatMap((tiles) => [...levels(tiles)])) {
    const all = [...completions(level, START, 0, 8)].sort((a, b) => b[0] - a[0] || a[1] - b[1]);
    for (const maxInputs of [1, 2, 3, 4, 5, 6, undefined]) {
      const best = solve(level, { maxInputs });
      const found = best.solved ? [play({ level, inputs: best.inputs }).score, best.inputs.length] : undefined;
      expect(found).toEqual(all.find(([, used]) => used <= (maxInputs ?? 8)));
    }
  }
}, 60_000);

it("names the place that cannot be passed", () => {
  expect(solve({ sky: "      ", ground: "___! _" }).reason).toContain("past tile 3: tiles 4 and 5");
  expect(solve({ sky: "       ", ground: "_______" }, { maxInputs: 2 }).reason).toContain("past tile 5 of 7");
});

it("solves a long level, and refuses a bound that would take too long", () => {
  const level = { sky: "°".repeat(20_000), ground: "_".repeat(20_000) };
  expect(solve(level)).toMatchObject({ score: 500_000 });
  expect(() => solve(level, { maxInputs: 15_000 })).toThrow(expect.objectContaining({ code: "too-large" }));
});
