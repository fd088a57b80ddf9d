import { plainText } from "@games/core-text/explain";
import { describe, expect, it } from "vitest";
import { answer, draw, parseRace, ride } from "../src";
import { explain, formatExplanation, replay } from "../src/explain";
import { visits } from "../src/rules/visits";
import { CASES, race, readCase } from "./races";

describe.each(CASES)("%s", (name) => {
  const text = readCase(`${name}.in`);

  it("gives its answer byte for byte", () => expect(answer(text)).toBe(readCase(`${name}.ans`)));

  it("is explained and replayed to the same scores and drawings", () => {
    const { course, participants } = parseRace(text);
    const sentences = readCase(`${name}.ans`).match(/^.* score is \d+$/gm);
    for (const [index, participant] of participants.entries()) {
      const result = ride(course, participant);
      const steps = [...explain(result)];
      const score = Number(sentences[index].split(" ").at(-1));
      expect(steps.reduce((sum, { points }) => sum + points, 0)).toBe(score);
      expect(steps.flatMap(({ leg }) => visits(course, leg)).reduce((sum, { row }) => sum + row, 0)).toBe(score);
      expect(plainText([...formatExplanation(result)].at(-1))).toBe(sentences[index]);

      const frames = replay(result);
      const viewport = { columns: 500, rows: 50, monochrome: true };
      frames.frame(0, viewport);
      const last = frames.frame(frames.length - 1, viewport).map(plainText);
      expect(last.at(-1)).toBe(sentences[index]);
      expect(last.slice(0, course.height).map((row) => row.slice(-course.width).replaceAll("░", " "))).toEqual(
        draw(result),
      );
    }
  });
});

describe("showing a ride", () => {
  const rideOf = (text) => {
    const { course, participants } = parseRace(text);
    return ride(course, participants[0]);
  };

  it("groups plain riding, names each fall, and draws the path over the terrain with a ruler", () => {
    const result = rideOf(race(["", "   __", "  /  /", "_/___________"], "0 ramp_up", "3 jump 1"));
    expect(
      [...formatExplanation(result, { monochrome: true })].map((line) => plainText(line).trimEnd()).join("\n"),
    ).toMatchInlineSnapshot(`
      "Ada
      3     .        ░
      2    _░        ░
      1   /  ░       ░
      0 _/░░░________|
        |'''':''''|'''
        0         10

      Where         What                                    Points  Total
      column 0      rides 1 cell on row 0                               0
      columns 1-2   ramps up from row 0 to 2                    +1      1
      column 3      rides 1 cell on row 2                       +2      3
      column 4      jumps 1 cell on row 3                       +3      6
      column 5      falls from row 3 to 0, through 1 slash              6
      columns 5-12  rides 8 cells on row 0                              6
      column 13     finishes on row 0                                   6

      Ada score is 6"
    `);
  });

  it("scrolls a wide map with the rider", () => {
    const frames = replay(rideOf(race(["", "_".repeat(500)])));
    const lines = frames.frame(300, { columns: 40, rows: 24 }).map(plainText);
    expect(Math.max(...lines.slice(0, 4).map((line) => line.length))).toBe(40);
    expect([lines[1].indexOf("@"), lines[3].indexOf("300")]).toEqual([21, 21]);
  });

  it("refuses to replay more than a million frames", () => {
    expect(() => replay(rideOf(race(["_".repeat(1_000_001)])))).toThrow(expect.objectContaining({ code: "too-large" }));
  });
});
