import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { edaPlatform, START, step } from "../src";

const run = (sky, ground, inputs) => edaPlatform([[...sky], [...ground]], inputs);
const completed = (score) => `Level completed! Your score: ${score}!`;
const gameOver = (score) => `Game over! Your score: ${score}!`;
const fault = (code, message = "") => expect.objectContaining({ code, message: expect.stringContaining(message) });

describe("the statement's examples", () => {
  it.each([
    ["JFUJFUJUFF", completed(125)],
    ["JFFJUJJUFF", gameOver(25)],
    ["FFFFJJUJJJ", gameOver(0)],
  ])("%s", (inputs, expected) => expect(run(" ° %  ° ° ", "_!__ __ __", inputs)).toBe(expected));
});

describe("the rules", () => {
  it.each([
    ["collects nothing when walking", "°°°", "___", "FF", completed(0)],
    ["collects above the player on U, and stays", "°% ", "___", "UFUF", completed(75)],
    ["collects above the next tile on J, and lands two on", "%°%  ", "_!___", "JFF", completed(25)],
    ["dies in a pit", "   ", "_ _", "F", gameOver(0)],
    ["dies on an enemy", "   ", "_!_", "F", gameOver(0)],
    ["completes past the last tile", " °", "__", "J", completed(25)],
    ["does not play inputs after completing", " %", "__", "FU", completed(0)],
    ["does not play inputs after dying", " % ", "_!_", "FUF", gameOver(0)],
    ["collects a coin once", "° ", "__", "UUUF", completed(25)],
    ["counts a coin collected on a fatal jump", " %  ", "__!_", "J", gameOver(50)],
    ["dies on an enemy on the last tile", "  ", "_!", "F", gameOver(0)],
    ["dies in a pit on the last tile", "   ", "__ ", "J", gameOver(0)],
    ["jumps over a fatal last tile", "  ", "_!", "J", completed(0)],
    ["takes any length", "°".repeat(1001), "_".repeat(1001), "J".repeat(500), completed(12_500)],
  ])("%s", (_, sky, ground, inputs, expected) => expect(run(sky, ground, inputs)).toBe(expected));

  it.each([
    ["a first tile that is not _", "  ", "!_", "F", fault("bad-start")],
    ["a level of one tile", " ", "_", "F", fault("short-level")],
    ["rows of different lengths", " ", "__", "F", fault("uneven-rows")],
    ["a misspelt input after the end", "  ", "__", "FX", fault("unknown-move")],
    ["inputs that run out, saying where", "    ", "____", "FU", fault("out-of-inputs", "tile 2 of 4")],
  ])("refuses %s", (_, sky, ground, inputs, error) => expect(() => run(sky, ground, inputs)).toThrow(error));

  it("leaves a game in progress simply not over", () => {
    expect(step({ sky: "   ", ground: "___" }, START, "F")).toMatchObject({ status: "playing", tile: 1 });
  });

  it("never changes the caller's level", () => {
    const cells = fc.array(fc.tuple(fc.constantFrom(..." °%"), fc.constantFrom(..."__ !")), { minLength: 1 });
    fc.assert(
      fc.property(cells, fc.string({ unit: fc.constantFrom(..."FUJ") }), (tiles, inputs) => {
        const level = [
          ["°", ...tiles.map(([sky]) => sky)],
          ["_", ...tiles.map(([, ground]) => ground)],
        ];
        const copy = structuredClone(level);
        edaPlatform(level, inputs + "F".repeat(tiles.length));
        expect(level).toEqual(copy);
      }),
      { seed: 1 },
    );
  });

  it("gives an InputError for arguments of any other shape", () => {
    fc.assert(
      fc.property(fc.jsonValue(), fc.jsonValue(), (level, inputs) => {
        expect(() => edaPlatform(level, inputs)).toThrow(expect.objectContaining({ name: "InputError" }));
      }),
      { seed: 1 },
    );
  });
});
