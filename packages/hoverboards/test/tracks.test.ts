import fc from "fast-check";
import { expect, it } from "vitest";
import { formatResult, legalActions, parseRace, ride } from "../src";
import { generate } from "../src/generate";
import { Course } from "../src/rules/course";
import { visits } from "../src/rules/visits";
import { race } from "./races";

// What is remembered of a long track must serve whichever cell is asked about next.
it("gives each ramp and loop the points of its cells, on long tracks entered in any order", () => {
  const side = 70;
  const slope = Array.from({ length: side }, (_, row) =>
    `${"_".repeat(row + 1)}/`.padEnd(2 * side - row + 2, "_").concat("\\\\"),
  );
  const loop = ["", `   ${"_".repeat(100)}`, `  /${" ".repeat(100)}\\`, `  \\${"_".repeat(100)}/`, "_".repeat(110)];
  for (const rows of [["", ...slope.toReversed()], loop]) {
    const places = fc.array(fc.record({ column: fc.nat(2 * side), row: fc.nat(rows.length - 1) }), {
      minLength: 300,
      maxLength: 300,
    });
    let longest = 0;
    fc.assert(
      fc.property(places, (all) => {
        const { course } = parseRace(race(rows));
        for (const { leg } of all
          .flatMap((place) => legalActions(course, place))
          .filter(({ leg }) => leg.kind !== "jump")) {
          const cells = visits(course, leg);
          expect(cells.reduce((sum, { row }) => sum + row, 0)).toBe(leg.points);
          expect(cells.filter(({ column, row, glyph }) => course.rows.at(-1 - row)[column] !== glyph)).toEqual([]);
          longest = Math.max(longest, leg.cells);
        }
        const plain = new Course(course.rows);
        for (const place of all) expect(legalActions(course, place)).toEqual(legalActions(plain, place));
      }),
      { seed: 1, numRuns: 20 },
    );
    expect(longest).toBeGreaterThan(64);
  }
});

it("rides a parsed course, with its caches, as the rules ride a plain one", () => {
  for (let seed = 0; seed < 20; seed++) {
    const { course, participants } = parseRace(generate({ seed, size: 200 }));
    for (const participant of participants) {
      const [cached, plain] = [course, new Course(course.rows)].map((each) => ride(each, participant));
      expect([cached.legs, formatResult(cached)]).toEqual([plain.legs, formatResult(plain)]);
    }
  }
});
