import { possibleMistakes } from "@games/core-text/check";
import { describe, expect, it } from "vitest";
import { answer, parsePlays } from "../src";
import { kata } from "../src/check";

const platform = kata();
const { checkpoints, examples } = platform;
const completed = (score) => `Level completed! Your score: ${score}!\n`;
const gameOver = (score) => `Game over! Your score: ${score}!\n`;
const sizeOf = (input) => [...parsePlays(input)].map(({ level, inputs }) => [level.ground.length, inputs.length]);
const mistakesIn = (input, output) => [
  ...new Set(
    possibleMistakes(platform, { input, output }).flatMap(
      (hint) => platform.diagnostics.mistakes().find((each) => each.hint === hint)?.id ?? [],
    ),
  ),
];

describe("the checkpoints", () => {
  const cases = [...new Set(checkpoints.flatMap((each) => [...each.cases, ...(each.fallbacks ?? [])]))];

  it("keep to 10 tiles and 10 inputs that end the game, also when shrunk", () => {
    for (const input of [...examples, ...cases].flatMap((each) => [each, ...[...platform.shrink(each)].slice(0, 3)])) {
      expect(sizeOf(input)).toEqual([[10, 10]]);
      expect(platform.compare(input, answer(input))).toBeUndefined();
    }
  });

  it.each(checkpoints)("$id fails an empty output", ({ cases, part }) => {
    for (const input of cases) expect(platform.compare(input, "", { part })).toBeDefined();
  });

  it("depend on the earlier rules that their cases need, and on no others", () => {
    const { dependsOn } = checkpoints.find(({ id }) => id === "past-the-end");
    expect(dependsOn).toEqual(expect.arrayContaining(["jump-two-tiles", "last-tile"]));
    expect(dependsOn.join()).not.toMatch(/forward|coin-value|enemy/);
  });
});

describe("compare", () => {
  const input = "°\n__\nUF";
  it.each([
    [completed(50), "25 points too many", ["score"]],
    [completed(24), "1 point short", ["score"]],
    [completed(0), "25 points short", ["any points", "score"]],
    [completed(Number.NaN), "the score is not written as a plain whole number", ["any points", "score"]],
    [gameOver(25), "game over, but it is completed", ["ending"]],
    ["Level complete. Score: 25", "not one of the kata's sentences", ["wording"]],
    [completed(25).repeat(2), "2 lines of output", ["ending"]],
  ])("finds the parts that %j gets wrong", (output, summary, wrong) => {
    expect(platform.compare(input, output).summary).toBe(summary);
    const parts = ["wording", "ending", "any points", "score"];
    expect(parts.filter((part) => platform.compare(input, output, { part }))).toEqual(wrong);
  });

  it("tells of the play whose line is wrong", () => {
    expect(platform.compare(`${input}\nF`, completed(25).repeat(2)).notes).toEqual([
      "No move collects a coin.",
      "The game ends at input 1 (tile 1 to 2: F forward, lands on the last tile).",
    ]);
  });
});

describe("a mistake", () => {
  it.each([
    ["°\n__\nUUF", completed(50), "coin-collected-twice"],
    [" %\n__!_\nJ", gameOver(0), "coin-lost-on-fatal-jump"],
    [" °\n___\nFF", completed(25), "forward-collects-coins"],
    ["__\nJ", gameOver(0), "jump-past-the-end"],
    ["  °\n___\nJU", completed(25), "inputs-read-after-the-end"],
    [" °%\n____\nJUF", completed(50), "up-does-not-add"],
    ["%°\n___\nUJ", completed(25), "jump-does-not-add"],
  ])("that predicts %j → %j is %s", (input, output, id) => {
    expect(mistakesIn(input, output)).toEqual([id]);
  });

  it("is not named for the right score with the wrong ending, just because inputs are left over", () => {
    expect(mistakesIn(examples[0], gameOver(125))).toEqual([]);
    expect(mistakesIn("___\nFFFFU", gameOver(0))).toEqual([]);
  });

  it("must predict every line of an output", () => {
    expect(mistakesIn("°\n__\nUUF\nUUUF", completed(50) + completed(75))).toEqual(["coin-collected-twice"]);
    expect(mistakesIn("°\n__\nUUF\nUUUF", completed(50) + completed(25))).toEqual([]);
  });
});

describe("cases", () => {
  it("writes each play as a line of JSON, and refuses one with no answer", () => {
    expect(platform.cases("°\n__\nu f")).toEqual(['{"level":[["°"," "],["_","_"]],"inputs":"UF"}\n']);
    expect(() => platform.cases("___\nFF\nF")).toThrow("run out");
  });

  it("loads many plays on one long level, which would take 40 GB as separate texts", () => {
    const cases = platform.cases(`_!${"_".repeat(249_998)}\n${"F\n".repeat(20_000)}`);
    expect([cases.length, cases.at(-1).length > 2_000_000]).toEqual([20_000, true]);
  });
});
