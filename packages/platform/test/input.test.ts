import { attempt } from "@games/core-text";
import { commonForms, expectAnswerOrTrueError, mutationsOf } from "@games/tooling/inputs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { answer, formatPlays, parseInputs, parseLevels, parsePlays } from "../src";

const TEXT = " ° % \n_!___\nJFUF\n";
const MATRIX = '[[" ", "°", " ", "%", " "], ["_", "!", "_", "_", "_"]]';
const OBJECT = `{"level": ${MATRIX}, "inputs": "JFUF"}`;
const CALL = `edaPlatform(${MATRIX}, "JFUF")`;
const NAMED = `// edaPlatform(level, inputs) scores 100%
level1 = [
  [" ", "°", " ", "%", " "], // sky
  ["_", "!", "_", "_", "_"]
]

edaPlatform(level1, "JFUF") ➞ "Level completed! Your score: 75!"
// J ➞ "jumps", collects ° (it's worth 25)
`;
const ANSWER = "Level completed! Your score: 75!\n";

describe("the same answer comes from", () => {
  it.each([...commonForms(TEXT), ...commonForms(OBJECT)])("%s", (_, text) => expect(answer(text)).toBe(ANSWER));

  it.each([
    ["a sky without its trailing spaces", TEXT.replace("% ", "%")],
    ["º for a coin", TEXT.replace("°", "º")],
    ["˚ for a coin", OBJECT.replace("°", "˚")],
    ["moves with spaces and commas", TEXT.replace("JFUF", "J, F u,F")],
    ["moves in quotes", TEXT.replace("JFUF", '"JFUF"')],
    ["moves in curly quotes", TEXT.replace("JFUF", "“JFUF”")],
    ["a title above the sky", `Level 1: 100% fun\n${TEXT}`],
    ["a title in brackets", `[Level 1]\n${TEXT}`],
    ["a title above JSON", `Example\n${OBJECT}`],
    ["indented JSON", JSON.stringify(JSON.parse(OBJECT), null, "\t")],
    ["JSON with other keys", OBJECT.replace("{", '{"note": {"level": [1, "]\\""]}, "n": -1.5e3, ')],
    ["JSON with escapes", OBJECT.replace("°", "\\u00b0")],
    ["the call", CALL],
    ["the statement's named level, with comments", NAMED],
    ["a declared level", `const level=${MATRIX};edaPlatform(level,"JFUF")=>"75"//done`],
    ["the Python form", `# Python\nlevel_1 =\n${MATRIX}\neda_platform(level_1, "JFUF") # done`],
    ["a comment after the call", `${CALL} // 75\r// more`],
    ["JSON with // in a string", OBJECT.replace("{", '{"url": "https://example.org/#1", ')],
    ["a fence around the text", `\`\`\`\n${TEXT}\`\`\`\n`],
    ["a fence around the statement", `Here it is:\n\`\`\`js\n${NAMED}\`\`\``],
    ["bytes", Buffer.from(TEXT)],
    ["the call and a semicolon", `${CALL};`],
    ["the call and its result", `${CALL} ➞ "Level completed! Your score: 75!"`],
    ["the call over several lines, in single quotes", CALL.replaceAll('"', "'").replaceAll("],", "],\n  ")],
  ])("%s", (_, text) => expect(answer(text)).toBe(ANSWER));
});

describe("the text form", () => {
  it.each(["___\nUFF", "   \n___\nUFF", "My level\n___\nUFF", "关卡\n___\nUFF"])("has an empty sky in %j", (text) => {
    expect(answer(text)).toBe("Level completed! Your score: 0!\n");
  });

  it("plays each line on a fresh level", () => {
    expect(answer("°\n__\nUF\n\nUF")).toBe("Level completed! Your score: 25!\n".repeat(2));
  });

  it("takes blanks at the end of the ground for nothing", () => {
    expect(parseLevels("__  \n")).toEqual([{ sky: "  ", ground: "__" }]);
  });
});

describe("JSON", () => {
  it("has one play a line", () => expect(answer(`${OBJECT}\n${OBJECT}\n`)).toBe(ANSWER.repeat(2)));

  it("can be a bare matrix, with the inputs given apart", () => {
    expect(parseLevels(MATRIX)).toEqual([{ sky: " ° % ", ground: "_!___" }]);
    expect(parseInputs("j, f").inputs).toBe("JF");
  });

  it("gives a named level once, and a play for each call", () => {
    const text = `${NAMED}edaPlatform(level1, "F")`;
    expect(answer(text)).toBe(`${ANSWER}Game over! Your score: 0!\n`);
    expect(parseLevels(text)).toEqual(parseLevels(`level1 = ${MATRIX}`));
  });

  it("can be nested to any depth under another key", () => {
    expect(answer(OBJECT.replace("{", `{"deep": ${"[".repeat(50_000)}${"]".repeat(50_000)},`))).toBe(ANSWER);
  });
});

describe("an error is at its place", () => {
  it.each([
    ["a coin beyond the ground", "    °\n___\nFF", "uneven-rows", 1, 5],
    ["an unknown cell in the sky", " *\n___\nFF", "unknown-cell", 1, 2],
    ["the letter o for coins", " oo\n___\nFF", "unknown-cell", 1, 2],
    ["a tab in the sky", "\t°\n___\nFF", "unknown-cell", 1, 1],
    ["an unknown cell in the ground", "_#_\nFF", "unknown-cell", 1, 2],
    ["an unknown move", "___\nFF\n\nF X", "unknown-move", 4, 3],
    ["an indented level", "   °\n  ___\n  FF", "bad-start", 2, 1],
    ["coins above a title", " % \nLevel two\n___\nJ", "stray-coin", 1, 2],
    ["a second row of sky", "  º\n °\n___\nJ", "stray-coin", 1, 3],
    ["a second level", `${TEXT}\nLevel two\n${TEXT}`, "several-levels", 7, 1],
    ["a level with a name that no call uses", `${NAMED}level2 = ${MATRIX}`, "no-inputs", 9, 1],
    ["a call of an unknown name", 'edaPlatform(level1, "J")', "no-level", 1, 13],
    ["an unknown move inside a fence", "```\n___\nFX\n```", "unknown-move", 3, 2],
    ["a level that starts badly, above a good one", "!__\nJ\nLevel two\n___\nJ", "bad-start", 1, 1],
    ["a ground whose first cell is mistyped", "Level 1\n-------\n °\n-!__ __ __\nJF", "unknown-cell", 4, 1],
    ["a ground of dashes", " °\n-- --\nJF", "unknown-cell", 2, 1],
    ["a ground in quotes", '" ° "\n"_!_"\nJ', "unknown-cell", 2, 1],
    ["an indented ground with an unknown cell", "  _x__\nJ", "unknown-cell", 1, 4],
    ["a ground with no tile", " °\n! !\nJ", "bad-start", 2, 1],
    ["a misspelt call over several lines", '// one\nedaPlatfrom([\n[" "," "],\n["_","_"]\n], "F")', "bad-json", 2, 1],
    ["a misspelt call above its matrix", `edaPlatfrom(\n${MATRIX}, "F")`, "bad-json", 1, 1],
    ["a misspelt call of a name", `a = [[" "," "],["_","_"]]\nedaPlatfrom(a, "F")`, "bad-json", 2, 1],
    ["a call with no parenthesis", 'One\nedaPlatform [\n[" "," "],\n["_","_"]\n], "F")', "bad-json", 2, 13],
    ["an object with no opening brace", 'One\n"level": [\n[" "," "],\n["_","_"]]}', "bad-json", 2, 1],
    ["a program in place of a level", 'if __name__ == "__main__":\n  main()', "no-level", 1, 1],
    ["no level", "FF", "no-level", 1, 1],
    ["no play", "°\n___\n", "no-inputs", 2, 1],
    ["a bare matrix with no inputs", MATRIX, "no-inputs", 1, 1],
    ["inputs that run out", "___\nFF\nF", "out-of-inputs", 3, 2],
    ["an unknown cell in JSON", OBJECT.replace("!", "?"), "unknown-cell", 1, OBJECT.indexOf("!") + 1],
    ["an unknown move in JSON", OBJECT.replace("U", "X"), "unknown-move", 1, OBJECT.indexOf("U") + 1],
    ["uneven rows in JSON", '[[" "," "],\n["_","_","_"]]', "uneven-rows", 2, 11],
    ["JSON cut short", OBJECT.slice(0, -1), "bad-json", 1, OBJECT.length],
  ])("%s", (_, text, code, line, column) => expect(attempt(() => answer(text))).toMatchObject({ code, line, column }));
});

describe("parseLevels drops nothing", () => {
  it.each([
    ["a second level", "___\n °\n___", "several-levels", 3],
    ["an indented second level", "___\nJ\n  _!_", "several-levels", 3],
    ["JSON under a level", `${TEXT}${OBJECT}`, "several-levels", 4],
    ["a sky under the ground", "___\n °", "stray-coin", 2],
  ])("%s", (_, text, code, line) => expect(attempt(() => parseLevels(text))).toMatchObject({ code, line }));

  it("but plays, which --inputs replaces", () => expect(parseLevels("__\nno moves yet")).toHaveLength(1));
});

describe("always", () => {
  it("reads back what it writes", () => {
    const tiles = fc.array(fc.tuple(fc.constantFrom(..." °%"), fc.constantFrom(..."__ !")), { minLength: 1 });
    const levels = tiles.map((all) => ({
      sky: ` ${all.map(([sky]) => sky).join("")}`,
      ground: `_${all.map(([, ground]) => ground).join("")}`,
    }));
    const plays = fc.array(fc.record({ level: levels, inputs: fc.string({ unit: fc.constantFrom(..."FUJ") }) }), {
      minLength: 1,
      maxLength: 2,
    });
    fc.assert(
      fc.property(plays, (given) => {
        expect([...parsePlays(formatPlays(given))]).toMatchObject(given);
      }),
      { seed: 1 },
    );
  });

  it("gives an answer or an InputError with a true position", () => {
    const texts = mutationsOf([TEXT, OBJECT, CALL, NAMED]);
    fc.assert(
      fc.property(texts, (text) => expectAnswerOrTrueError(answer, text)),
      { seed: 1, numRuns: 3000 },
    );
  });
});

it("says what to do with an array of plays", () => {
  expect(() => answer(`[\n${OBJECT},\n${OBJECT}\n]`)).toThrow("write one object a line");
});
