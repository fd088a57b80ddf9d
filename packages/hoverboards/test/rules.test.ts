import { attempt } from "@games/core-text";
import { describe, expect, it } from "vitest";
import { answer, draw, legalActions, parseRace, ride } from "../src";
import { race } from "./races";

/** The rows that are drawn on, and the score. */
function result(text) {
  const lines = answer(text).trimEnd().split("\n");
  return [
    ...lines
      .slice(0, -1)
      .map((row) => row.trimEnd())
      .filter(Boolean),
    Number(lines.at(-1).split(" ").at(-1)),
  ];
}

const LOOP = ["", "  __", " /  \\", "_\\__/_"];

describe("a ride", () => {
  it("prints the whole rectangle, padded, and then the score", () => {
    expect(answer(race(["", " _", "___"]))).toBe("    \n    \n___|\nAda score is 0\n");
  });

  it.each([
    ["ends at once on a map that is only the finish", [""], [], ["|", 0]],
    ["visits the finish on the row of arrival", ["", "  _", "_/_"], ["0 ramp_up"], ["  _|", "_/", 2]],
    [
      "falls to the first _, visiting nothing on the way",
      ["", "   _", "  / __", "_/____"],
      ["0 ramp_up"],
      ["   _", "  / __|", "_/", 6],
    ],
    ["falls through slashes", ["", "   _", "  / /", "_/___"], ["0 ramp_up"], ["   _", "  /", "_/  _|", 3]],
    ["lands on a slash in row 0", ["", "  _", "_/_\\"], ["0 ramp_up"], ["  _", "_/ _|", 1]],
    ["is held by a slash, and draws it flat", ["", "  _\\_", "_/___"], ["0 ramp_up"], ["  ___|", "_/", 4]],
    [
      "ramps down the diagonal",
      ["", "   _", "  / \\", "_/___\\_"],
      ["0 ramp_up", "3 ramp_down"],
      ["   _", "  / \\", "_/   \\_|", 4],
    ],
    [
      "ramps down along a row where it cannot go lower, and then lower again",
      ["", "   _", "  / \\\\", "_/____\\\\_"],
      ["0 ramp_up", "3 ramp_down"],
      ["   _", "  / \\\\", "_/    \\\\_|", 5],
    ],
    ["jumps one row up, through terrain", ["", " /_", "_____"], ["0 jump 2"], [" ..", "_  __|", 2]],
    ["arrives on the jump's row", ["", "  _", "____"], ["0 jump 1"], [" ._", "_  _|", 2]],
    ["stops a jump before the last column", ["", "___"], ["0 jump 1000000000000000000"], [" ..|", "_", 3]],
    ["jumps no cell from the last but one", ["", "__"], ["1 jump 5"], ["  |", "__", 1]],
    ["may use the top row", ["  _", "_/_"], ["0 ramp_up"], ["  _|", "_/", 2]],
  ])("%s", (_, rows, actions, expected) => expect(result(race(rows, ...actions))).toEqual(expected));
});

describe("a loop", () => {
  const drawn = ["  __", " /  \\", "_\\__/_|"];

  it.each([
    ["is lapped from any cell of its floor, and keeps its slashes", LOOP, ["3 loop"], [...drawn, 6]],
    ["is taken again from a later cell", LOOP, ["2 loop", "3 loop"], [...drawn, 12]],
    ["is lapped after the fall onto it", LOOP, ["0 jump 1", "2 loop"], [...drawn, 7]],
    [
      "counts its start cell twice",
      ["", "    _", "   / \\", "  _\\_/", "_/____"],
      ["0 ramp_up", "4 loop"],
      ["    _", "   / \\", "  _\\_/|", "_/", 1 + 1 + 10 + 1 + 1 + 1],
    ],
    [
      "may be lopsided",
      ["", "   ___", "  /   \\", " /    /", "_\\___/_"],
      ["2 loop"],
      ["   ___", "  /   \\", " /    /", "_\\___/_|", 15],
    ],
    ["shares a slash with a ramp", LOOP, ["2 loop", "3 ramp_up"], [...drawn, 6]],
    ["is drawn over by a later jump", LOOP, ["2 loop", "3 jump 1"], ["  __", " /  .", "_\\__/_|", 7]],
    [
      "shares sides with another loop",
      ["", "    ___", "   /   \\", "  _\\___/", "_/__\\_/__"],
      ["0 ramp_up", "4 loop"],
      ["    ___", "   /   \\", "  _\\___/", "_/      _|", 1 + 1 + 18 + 4],
    ],
  ])("%s", (_, rows, actions, expected) => expect(result(race(rows, ...actions))).toEqual(expected));

  it("is redrawn by a lap after a jump through it", () => {
    const rows = ["", "   ________", "  /   _    \\", " /  _       \\", "_\\__________/_"];
    const plan = ["2 jump 1", "4 jump 1", "6 jump 1"];
    expect(result(race(rows, ...plan))[0]).toBe("       .___");
    expect(result(race(rows, ...plan, "11 loop"))[0]).toBe("   ________");
  });

  it("turns at the first chance and never backs up", () => {
    const closed = ["", "  ___", " /   \\", " \\   /", "__\\_/__"];
    expect(result(race(closed, "3 loop")).at(-1)).toBe(15);
    expect(attempt(() => answer(race(closed.with(3, " \\  \\/"), "3 loop")))).toMatchObject({ code: "no-loop" });
  });

  it("with a floor of 20,000 cells is taken from every one", () => {
    const floor = "_".repeat(20_000);
    const laps = Array.from(floor, (_, index) => `Action ${index + 2} loop\n`).join("");
    const text = race(["", `  ${floor}`, ` /${" ".repeat(20_000)}\\`, `_\\${floor}/_`]) + laps;
    expect(result(text).at(-1)).toBe(20_000 * (2 * 20_000 + 2));
  });
});

describe("an illegal plan says where the rider is, what is there and what is needed", () => {
  it.each([
    ["out-of-order", ["", "____"], ["2 jump 1", "1 jump 1"], "column 1 comes after one at column 2"],
    ["out-of-order", LOOP, ["2 loop", "2 loop"], "column 2 comes after one at column 2"],
    ["not-reached", ["", "_____"], ["0 jump 2", "2 jump 1"], "in the air from column 1 to 2"],
    ["not-reached", ["", "", "_/__"], ["0 ramp_up", "1 jump 1"], "on a ramp from column 1 to 1"],
    ["past-the-finish", ["", "__"], ["2 jump 1"], "finish line, in column 2"],
    ["past-the-finish", ["", "__"], ["99999999999999999999 loop"], "finish line, in column 2"],
    ["no-ramp", ["", "___"], ["1 ramp_up"], "at column 1, row 0: column 2, row 0 holds _"],
    ["no-ramp", ["", "___"], ["1 ramp_down"], "there is no row below"],
    ["no-ramp", ["", "  _", "_/__"], ["0 ramp_up", "2 ramp_down"], "column 3, row 0 holds _"],
    ["short-jump", ["", "___"], ["1 jump 0"], "its length is 0"],
    ["off-the-map", ["___"], ["1 jump 1"], "top of the map"],
    ["off-the-map", ["_/_"], ["0 ramp_up"], "top of the map"],
    ["no-loop", LOOP, ["1 loop"], "the loop does not close"],
    ["no-loop", LOOP.with(1, "   _"), ["2 loop"], "the loop does not close"],
    ["no-loop", ["", "  ___", " /   \\", "_\\_/_/_"], ["4 loop"], "the loop does not close"],
  ])("%s: %j %j", (code, rows, actions, message) => {
    const error = attempt(() => answer(race(rows, ...actions)));
    expect(error).toMatchObject({ code, line: rows.length + 2 + actions.length, column: 1 });
    expect(error.message).toContain(message);
  });

  it("includes reaching a blank cell of row 0, which a jump can clear", () => {
    expect(attempt(() => answer(race(["", "_ _"])))).toMatchObject({ code: "hole", line: 4 });
    expect(result(race(["", "_ _"], "0 jump 1"))).toEqual([" .", "_ _|", 1]);
  });

  it.each([-1, 0.5, Number.NaN])("includes a program's column of %d", (column) => {
    const { course } = parseRace(race(LOOP));
    expect(attempt(() => ride(course, { name: "Ada", actions: [{ kind: "loop", column }] }))).toMatchObject({
      code: "out-of-order",
    });
  });
});

describe("the library", () => {
  const { course, participants } = parseRace(race(LOOP, "2 loop"));

  it("lists the legal actions at a place", () => {
    const kinds = (column, row) => legalActions(course, { column, row }).map(({ action }) => action.kind);
    expect([kinds(3, 0), kinds(0, 1), kinds(6, 0), kinds(-1, 0)]).toEqual([["ramp_up", "loop", "jump"], [], [], []]);
  });

  it("treats a parsed participant as plain data, and changes no argument", () => {
    const copy = structuredClone(participants[0]);
    Object.freeze(copy.actions);
    expect({ ...participants[0] }).toEqual(copy);
    expect(draw(ride(course, Object.freeze(copy)))).toEqual(draw(ride(course, participants[0])));
    expect(course.rows).toEqual(parseRace(race(LOOP)).course.rows);
  });
});
