import { describe, expect, it } from "vitest";
import { expectWrongArgumentsHandled } from "../../core-text/test/wrong-arguments";
import {
  answer,
  edaPlatform,
  formatProgress,
  parseInputs,
  parseLevels,
  parsePlays,
  play,
  progress,
  START,
  step,
} from "../src";
import { explain, formatExplanation, replay } from "../src/explain";
import { generate } from "../src/generate";
import { solve } from "../src/solve";
import { svg } from "../src/svg";

const TEXT = " °\n_!__\nJF\n";
const level = { sky: " °  ", ground: "_!__" };
const matrix = [[...level.sky], [...level.ground]];
const fault = (code) => expect.objectContaining({ code });

describe("what a caller would expect to work", () => {
  it("reads moves as a file does", () => {
    expect(play({ level, inputs: "f" })).toEqual({ status: "game-over", score: 0 });
    expect(play({ level, inputs: "j, f" })).toEqual({ status: "completed", score: 25 });
    expect(step(level, START, "f").tile).toBe(1);
  });

  it.each([play, progress, explain, replay])("refuses an unknown move, even after the end: %o", (entry) => {
    for (const inputs of ["X", "JFX"]) expect(() => entry({ level, inputs })).toThrow(fault("unknown-move"));
  });

  it("takes the kata's two arrays for a level, and a sky without its last spaces", () => {
    expect(solve(matrix)).toEqual({ solved: true, inputs: "JF", score: 25 });
    expect(play({ level: matrix, inputs: "JF" }).score).toBe(25);
    expect(play({ level: { sky: " º", ground: "_!__" }, inputs: "JF" }).score).toBe(25);
  });

  it("sees a change to a level that it has played before", () => {
    const changing = { ...level };
    expect(play({ level: changing, inputs: "JF" }).score).toBe(25);
    changing.sky = " %";
    expect(play({ level: changing, inputs: "JF" }).score).toBe(50);
  });

  it("shows a game in progress", () => {
    expect(progress({ level, inputs: "J" })).toMatchObject({ status: "playing", tile: 2, score: 25 });
    expect(formatProgress({ level, inputs: "J" })).toBe("In progress: tile 3 of 4, score 25\n");
    expect(formatProgress({ level, inputs: "JF" })).toBe(answer(TEXT));
  });
});

describe("a wrong argument gives an InputError", () => {
  const given = { level, inputs: "JF" };
  // An empty string is a valid sky, and valid inputs for a game in progress.
  const isEmptied = (_, [{ level, inputs }]) => level.sky === "" || inputs === "";
  const lastFrame = (each) => replay(each).frame(2, { columns: 80, rows: 24 });

  it.each([
    ["answer", answer, [TEXT]],
    ["parsePlays", (text) => [...parsePlays(text)], [TEXT]],
    ["parseLevels", parseLevels, [TEXT]],
    ["parseInputs", parseInputs, ["JF"], (_, [text]) => text === ""],
    ["edaPlatform", edaPlatform, [matrix, "JF"]],
    ["play", play, [given], isEmptied],
    ["progress", progress, [given], isEmptied],
    ["step", (a, b, c) => step(a, b, c).tile, [level, START, "J"], (tile, [, state]) => tile === state.tile + 2],
    ["explain", (each) => [...explain(each)], [given], isEmptied],
    ["formatExplanation", (each) => [...formatExplanation(each)], [given], isEmptied],
    ["replay", lastFrame, [given], isEmptied],
    ["frame", replay(given).frame, [0, { columns: 80, rows: 24 }], (_, [, room]) => typeof room?.columns === "number"],
    ["solve", solve, [level, { maxInputs: 5 }], (_, [{ sky }]) => sky === ""],
    ["solve, on the kata's arrays", solve, [matrix]],
    ["generate", generate, [{ seed: 0, size: 10 }]],
    ["svg", svg, [TEXT, { inputs: "JF" }], (_, [, options]) => options?.inputs === ""],
  ])("%s", (_, entry, args, isRight) => expectWrongArgumentsHandled(entry, args, isRight));
});
