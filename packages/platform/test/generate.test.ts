import { plainText } from "@games/core-text/explain";
import { expect, it } from "vitest";
import { answer, parsePlays, play } from "../src";
import { explain, formatExplanation, replay } from "../src/explain";
import { generate } from "../src/generate";
import { solve } from "../src/solve";

const plays = (count, size) => Array.from({ length: count }, (_, seed) => [...parsePlays(generate({ seed, size }))][0]);

it("gives the same bytes for a seed, on any machine", () => {
  expect(generate({ seed: 1 })).toMatchInlineSnapshot(`
    "{"level":[[" "," "," ","°"," "," "," "," "," "," "],["_","_","!","_"," ","_","_","_","_","_"]],"inputs":"FJUUUUUJJJ"}
    "
  `);
});

it("makes 1,000 cases of 10 tiles and 10 inputs that end the game, on levels that can be completed", () => {
  for (const each of plays(1000)) {
    expect([each.level.ground.length, each.inputs.length, solve(each.level).solved]).toEqual([10, 10, true]);
    expect(["completed", "game-over"]).toContain(play(each).status);
  }
});

it.each([2, 3, 500])("scales to %i tiles", (size) => {
  for (const each of plays(50, size))
    expect([each.level.sky.length, typeof play(each).score]).toEqual([size, "number"]);
});

it.each([
  "takes a coin, lands in a pit",
  "coin, lands on an enemy",
  "takes a double coin",
  "already taken",
  "lands on the last tile",
  "lands past the last tile",
])("reaches within 200 seeds: %s", (event) => {
  expect(plays(200).flatMap((each) => [...explain(each)].map(({ what }) => what))).toContainEqual(
    expect.stringContaining(event),
  );
});

it("reaches a fatal last tile, both landed on and jumped over, and inputs after the end", () => {
  const endings = plays(200)
    .filter(({ level }) => level.ground[9] !== "_")
    .map((each) => [...explain(each)].at(-1).after.tile);
  expect(endings).toEqual(expect.arrayContaining([9, 10]));
  expect(plays(200).some((each) => [...explain(each)].length < 10)).toBe(true);
});

it("explains and replays each case to its plain answer", () => {
  for (const [seed, each] of plays(200).entries()) {
    const sentence = answer(generate({ seed })).trimEnd();
    const frames = replay(each);
    expect([...explain(each)].reduce((sum, { points }) => sum + points, 0)).toBe(play(each).score);
    expect(plainText([...formatExplanation(each)].at(-1))).toBe(sentence);
    expect(plainText(frames.frame(frames.length - 1, { columns: 80, rows: 24 }).at(-1))).toBe(sentence);
  }
});
