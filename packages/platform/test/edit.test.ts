import { describe, expect, it } from "vitest";
import { addBestPlay, addMove, cycleCell, readPlays, resizeLevel, undoMove } from "../src/edit";
import { parseLevels, parsePlays } from "../src/index";

const cycle = (text: string, row: "sky" | "ground", tile: number) => cycleCell(text, parseLevels(text)[0], row, tile);
const json = (ground: string, inputs: string) =>
  `${JSON.stringify({ level: [[..." ".repeat(ground.length)], [...ground]], inputs })}\n`;

const MATRIX = '[[" ", " ", "°"], ["_", "_", "_"]]';
/** Each has a first play "F", with one tile to go. */
const DOCUMENTS = [
  "\ufeffMy level\r\n  º  \r\n\r\n___ \r\n'f'\r\nJ\r\n",
  "```text\n  °\n___\nF\n```\n",
  `Title\n{\n  "id": [1, {"a": "//"}],\n  "inputs": "F",\n  "level": ${MATRIX}\n}`,
  `// one\nconst level1 = ${MATRIX};\nedaPlatform(level1, 'f') ➞ "?" // two\nedaPlatform(level1, "J")\n`,
];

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

  it("stays in its form on the last tile, where only JSON can hold a pit", () => {
    expect(cycle("Title\n___\nj\n", "ground", 2)).toBe("Title\n__!\nj\n");
    expect(cycle("Title\n__!\nj\n", "ground", 2)).toBe("Title\n___\nj\n");
    expect(cycle(json("___", "J"), "ground", 2)).toBe(json("__ ", "J"));
    expect(cycle(json("__ ", "J"), "ground", 2)).toBe(json("__!", "J"));
  });

  it.each(DOCUMENTS)("changes one character of %j, and comes back to the same text", (text) => {
    for (const [row, tile] of [
      ["sky", 1],
      ["ground", 1],
      ["ground", 2],
    ] as const) {
      const once = cycle(text, row, tile);
      expect([...once].filter((character, index) => character !== text[index])).toHaveLength(1);
      const twice = cycle(once, row, tile);
      expect([twice, cycle(twice, row, tile)]).toContain(text);
    }
  });

  it("keeps a code fence, and a line above the sky that is no title", () => {
    expect(cycle("```\n___\n```\n", "sky", 1)).toBe("```\n °\n___\n```\n");
    expect(cycle("One\n---\n %\n___\n", "sky", 1)).toBe("One\n---\n(no coins)\n___\n");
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

describe("resizeLevel", () => {
  const resize = (text: string, length: number) => resizeLevel(text, readPlays(text).level, length);

  it.each(DOCUMENTS)("adds plain ground to %j, and cuts it off again", (text) => {
    const longer = resize(text, 6);
    expect(readPlays(longer).plays[0]).toMatchObject({ level: { sky: "  °   ", ground: "______" }, inputs: "F" });
    expect(resize(longer, 3)).toBe(text);
    expect(readPlays(resize(text, 2)).level).toEqual({ sky: "  ", ground: "__" });
  });

  it("fills a pit that would be last, and keeps the quotes and the spacing of JSON", () => {
    expect(resize(" ° %\n__ __\nJ\n", 3)).toBe(" °\n___\nJ\n");
    expect(resize(json("_! _", "J"), 3)).toBe(json("_!_", "J"));
    expect(resize("[[' ', '°'], ['_', '!']]", 3)).toBe("[[' ', '°', ' '], ['_', '!', '_']]");
  });

  it("changes each copy of the level, and no other", () => {
    const text = json("___", "J") + json("__", "F") + json("___", "FF");
    expect(resize(text, 4)).toBe(json("____", "J") + json("__", "F") + json("____", "FF"));
  });

  it("refuses a length out of range, and JSON that it could not write back whole", () => {
    expect(() => resize("___\n", 1)).toThrow("from 2 to 100000");
    expect(() => resize(json("___", "J").repeat(11), 100_000)).toThrow("at most 1000000 tiles");
    expect(() => resize(`${json("___", "J")}[[" "," "],["_","_"]]`, 4)).toThrow("no inputs");
  });
});

describe("playing by editing", () => {
  it.each(DOCUMENTS)("adds one character for a move to %j, and undoes it", (text) => {
    const added = addMove(text, 0, "U");
    expect([added.text.replace("U", ""), readPlays(added.text).plays[0].inputs]).toEqual([text, "FU"]);
    expect(undoMove(added.text, 0)).toEqual({ text, index: 0, inputs: "F" });
  });

  it.each([
    ["```\n___\n```\n", "```\n___\nF\n```\n"],
    [MATRIX, `{"level": ${MATRIX}, "inputs": "F"}`],
    [`{"level": ${MATRIX}, "id": 1}`, `{"level": ${MATRIX}, "inputs": "F", "id": 1}`],
    [`a = ${MATRIX} // note\r\n`, `a = ${MATRIX} // note\r\nedaPlatform(a, "F")\r\n`],
    [`~~~\nedaPlatform(${MATRIX}, "J")\n~~~`, `~~~\nedaPlatform(${MATRIX}, "J")\nedaPlatform(${MATRIX}, "F")\n~~~`],
    [json("___", "J"), json("___", "J") + json("___", "F")],
  ])("starts a new play in the style of %j", (text, expected) => {
    expect(addMove(text, 9, "F")).toEqual({ text: expected, index: readPlays(text).plays.length, inputs: "F" });
  });

  it("adds no move to a game that is over", () => {
    expect(() => addMove("___\nJ\n", 0, "F")).toThrow(expect.objectContaining({ code: "play-over" }));
  });

  it("keeps a call's level when its only move is undone", () => {
    const calls = (inputs) => `edaPlatform(${MATRIX}, "${inputs}")\nedaPlatform([[" "," "],["_","_"]], "F")\n`;
    expect(undoMove(calls("J"), 0)).toEqual({ text: calls(""), index: 0, inputs: "" });
    expect(undoMove(calls(""), 0).text).toBe(calls(""));
  });

  it("selects a new play, not the neighbour, when a line of text loses its only move", () => {
    expect(undoMove("___\nJFF\nFF\n", 0)).toEqual({ text: "___\nFF\n", index: 1, inputs: "" });
  });

  it("adds the best play once", () => {
    const best = { text: "°°\n___\nFF\nUJ\n", index: 1, inputs: "UJ", score: 50 };
    expect(addBestPlay("°°\n___\nFF\n", 0)).toEqual(best);
    expect(addBestPlay(best.text, 0)).toEqual(best);
    expect(() => addBestPlay("_!!_\n", 0)).toThrow("cannot get past tile 1");
  });

  it("adds the best play on the chosen play's level, which need not be the last", () => {
    const { text } = addBestPlay(json("___", "F") + json("__", "F"), 0);
    expect(text).toBe(json("___", "F") + json("__", "F") + json("___", "J"));
  });
});
