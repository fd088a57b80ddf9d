import { attempt, Grid, isInputError } from "@games/core-text";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { draw, parseRace, ride, writeResult } from "../src";
import { visits } from "../src/rules/visits";
import { CASES, race, readCase } from "./races";

/** The drawing by the letter of the rules: every visit of every leg, in order. */
function drawEveryVisit({ course, legs }) {
  const grid = new Grid(course.width, course.height);
  for (const { column, row, glyph } of legs.flatMap((leg) => visits(course, leg))) {
    const isSlash = "/\\".includes(String.fromCharCode(grid.at(column, row)));
    if (!(glyph === "_" && isSlash)) grid.set(column, row, glyph.charCodeAt(0));
  }
  return grid.rows();
}

function written(course, participant) {
  let text = "";
  const outcome = attempt(() => writeResult(course, participant, (piece) => (text += Buffer.from(piece))));
  return isInputError(outcome) ? `${text}${outcome.code}` : text;
}

describe("a drawing", () => {
  it.each([
    ["one loop", ["", "   ______", "  /      \\", "__\\______/___"]],
    [
      "shelves that lead up to the ceiling",
      ["", "    ___________", "   /  ________ \\", "  /  ________   \\", "__\\_____________/___"],
    ],
    ["two floors", ["", "   ______", "  /      \\", " /        \\", " \\________/", "__\\______/___"]],
    [
      "a loop in a loop",
      ["", "   _________", "  /  __     \\", " /  /  \\     \\", " \\  \\__/     /", "__\\_________/___"],
    ],
  ])("is that of every visit, for laps and jumps in any order on %s", (_, rows) => {
    const { course } = parseRace(race(rows));
    const wishes = fc.array(fc.nat(5), { minLength: course.width, maxLength: course.width });
    let jumpsBetweenLaps = 0;
    fc.assert(
      fc.property(wishes, (all) => {
        let actions = [];
        for (const [column, wish] of all.entries()) {
          const more = [...actions, wish < 3 ? { kind: "jump", column, length: wish } : { kind: "loop", column }];
          if (!isInputError(attempt(() => ride(course, { name: "Ada", actions: more })))) actions = more;
        }
        const result = ride(course, { name: "Ada", actions });
        expect(draw(result)).toEqual(drawEveryVisit(result));
        if (/loop.*jump.*loop/.test(actions.map(({ kind }) => kind).join())) jumpsBetweenLaps++;
      }),
      { seed: 1, numRuns: 200 },
    );
    expect(jumpsBetweenLaps).toBeGreaterThan(20);
  });

  it("is of the plan as it was when it was ridden", () => {
    const actions = [{ kind: "jump", column: 0, length: 2 }];
    const result = ride(parseRace(race(["", "____"])).course, { name: "Ada", actions });
    actions[0].length = 1;
    actions.push({ kind: "loop", column: 3 });
    expect(draw(result)).toEqual([" ..  ", "_  _|"]);
    expect(result.legs.map(({ kind }) => kind)).toEqual(["ride", "jump", "fall", "ride", "finish"]);
  });
});

describe("writeResult", () => {
  it.each(CASES)("writes the answer to %s", (name) => {
    const { course, participants } = parseRace(readCase(`${name}.in`));
    expect(participants.map((each) => written(course, each)).join("")).toBe(readCase(`${name}.ans`));
  });

  it("writes nothing of an illegal plan, and leaves no trace of it for the next rider", () => {
    const bad = "Action 0 jump 2\nAction 3 loop\n";
    const text = `${race(["", "____"])}${bad}Participant Bo\n${bad}Participant Zoë\n`;
    const { course, participants } = parseRace(text);
    const results = participants.map((each) => written(course, each));
    expect(results).toEqual(["no-loop", "no-loop", "     \n____|\nZoë score is 0\n"]);
  });
});
