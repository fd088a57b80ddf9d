import { attempt, isInputError } from "@games/core-text";
import fc from "fast-check";
import { expect, it } from "vitest";
import { parseRace, ride } from "../src";
import { solve } from "../src/solve";
import { race, readCase } from "./races";

const scoreOf = (course, actions) => ride(course, { name: "Best", actions }).score;
const rows = readCase("best.tsv").trimEnd().split("\n").slice(1);

it.each(rows.map((row) => row.split("\t")))("finds the best on %s: %s, or %s with short jumps", (name, any, short) => {
  const { course } = parseRace(readCase(`${name}.in`));
  const [free, bounded] = [solve(course), solve(course, { maxJump: 3 })];
  expect([free.score, scoreOf(course, free.actions)]).toEqual([Number(any), Number(any)]);
  expect([bounded.score, scoreOf(course, bounded.actions)]).toEqual([Number(short), Number(short)]);
  expect(bounded.actions.filter(({ length }) => length > 3)).toEqual([]);
});

/** The best score of all plans that start with `actions`, by trying each in `ride`. */
function exhaust(course, maxJump, actions = []) {
  const outcome = attempt(() => scoreOf(course, actions));
  // A later jump may yet clear a hole; nothing mends any other fault.
  if (isInputError(outcome) && outcome.code !== "hole") return -1;
  const last = actions.at(-1)?.column ?? -1;
  if (isInputError(outcome) && Number(/column (\d+)/.exec(outcome.message)[1]) <= last) return -1;
  let best = isInputError(outcome) ? -1 : outcome;
  for (let column = last + 1; column < course.width - 1; column++) {
    const jumps = Array.from({ length: maxJump }, (_, index) => ({ kind: "jump", length: index + 1 }));
    for (const action of [{ kind: "ramp_up" }, { kind: "ramp_down" }, { kind: "loop" }, ...jumps]) {
      best = Math.max(best, exhaust(course, maxJump, [...actions, { ...action, column }]));
    }
  }
  return best;
}

it("agrees with exhaustive search on small maps, holes and loops included", () => {
  const row = (cells) => fc.string({ unit: fc.constantFrom(...cells), minLength: 7, maxLength: 7 });
  const noise = fc.tuple(row("   _/\\"), row("  __/\\"), row(" __/\\"), row("____ /\\"));
  const loop = ["       ", "  __   ", " /  \\  ", " \\__/  "];
  const withLoop = noise.map((map) =>
    map.map((cells, y) => [...cells].map((cell, x) => loop[y][x].trim() || cell).join("")),
  );
  fc.assert(
    fc.property(fc.oneof(noise, withLoop), fc.constantFrom(0, 1, 2, 6), (map, maxJump) => {
      const { course } = parseRace(race(map));
      const best = solve(course, { maxJump });
      expect(best.solved ? scoreOf(course, best.actions) : -1).toBe(exhaust(course, maxJump));
    }),
    { seed: 1, numRuns: 80 },
  );
}, 60_000);

it("names the hole that no plan can pass", () => {
  const { course } = parseRace(race(["", "__ __   __"]));
  expect(solve(course, { maxJump: 2 })).toEqual({ solved: false, reason: expect.stringContaining("column 7") });
});

it("follows long tracks from any of their cells", () => {
  const length = 30_000;
  const { course } = parseRace(race(["", `  ${"_".repeat(length)}`, `_/${"\\".repeat(length)}`]));
  const best = solve(course, { maxJump: 0 });
  expect([best.score, scoreOf(course, best.actions)]).toEqual([length + 1, length + 1]);
});
