import { describe, expect, it } from "vitest";
import { cycleCell, setPlay } from "../src/edit";
import { parseLevels, parsePlays } from "../src/index";

const cycle = (text: string, row: "sky" | "ground", tile: number) => cycleCell(text, parseLevels(text)[0], row, tile);
const set = (text: string, index: number, inputs: string) =>
  setPlay(text, index, { level: parseLevels(text)[0], inputs });
const json = (ground: string, inputs: string) =>
  `${JSON.stringify({ level: [[..." ".repeat(ground.length)], [...ground]], inputs })}\n`;

describe("cycleCell", () => {
  it.each([
    ["___\nJ\n", "sky", " °\n___\nJ\n"],
    ["\n___\nJ\n", "sky", " °\n___\nJ\n"],
    ["Level one\n___\n", "sky", "Level one\n °\n___\n"],
    ["Level one\r\n °\r\n\r\n___\r\nj, f\r\n", "sky", "Level one\r\n %\r\n\r\n___\r\nj, f\r\n"],
    [" %\n___\nJ\n", "sky", "\n___\nJ\n"],
    ["___\nJ\n", "ground", "_ _\nJ\n"],
    ["_ _\nJ\n", "ground", "_!_\nJ\n"],
    ["_!_\nJ", "ground", "___\nJ\n"],
  ] as const)("changes the second cell of %j in the %s, and nothing else", (text, row, expected) => {
    expect(cycle(text, row, 1)).toBe(expected);
  });

  it("turns to JSON for a pit on the last tile, and back", () => {
    expect(cycle("___\nJ\n", "ground", 2)).toBe(json("__ ", "J"));
    expect(cycle(json("__ ", "J"), "ground", 2)).toBe("\n__!\nJ\n");
  });

  it("leaves other levels alone", () => {
    const edited = cycle(json("___", "J") + json("__", "F") + json("___", "FF"), "ground", 1);
    expect(Array.from(parsePlays(edited), ({ level }) => level.ground)).toEqual(["_ _", "__", "_ _"]);
  });

  it("refuses to take away the first tile, or to change one that is not there", () => {
    expect(() => cycle("___\n", "ground", 0)).toThrow("would start on a pit");
    expect(() => cycle("___\n", "sky", 3)).toThrow("no tile 4");
  });
});

describe("setPlay", () => {
  it("replaces, removes and adds a line", () => {
    const text = "___\nf, f\n\nJ";
    expect(set(text, 1, "UJ")).toBe("___\nf, f\n\nUJ\n");
    expect(set(text, 1, "")).toBe("___\nf, f\n\n");
    expect(set(text, 2, "U")).toBe("___\nf, f\n\nJ\nU\n");
  });

  it("adds a first play to a level", () => {
    expect(set("___", 0, "F")).toBe("___\nF\n");
  });

  it("keeps the level when JSON loses its only play", () => {
    expect(set(json("__ ", "J"), 0, "")).toBe(json("__ ", ""));
  });

  it("refuses JSON that it could not write back whole", () => {
    expect(() => set(`${json("___", "J")}[[" "," "],["_","_"]]`, 0, "F")).toThrow("no inputs");
  });
});
