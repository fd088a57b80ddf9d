import { attempt } from "@games/core-text";
import { expect, it } from "vitest";
import { ENTITIES, Food, parseSequence } from "../src";
import { explain } from "../src/explain";
import { drawEntity, scoreChart, svg } from "../src/svg";

const chartOf = (text) => scoreChart(explain(parseSequence(text)), 5000);

it("lays out the score from corner to corner, with a marker for each change of life", () => {
  expect(chartOf("Bell,InvincibleGhost,Galaxian,Key")).toMatchObject({
    low: 5000,
    high: 15_000,
    line: "0,100 25,70 50,70 75,50 100,0",
    markers: [
      { tone: "bad", tick: 2, x: 50, y: 70 },
      { tone: "good", tick: 3, x: 75, y: 50 },
    ],
  });
});

it("keeps a penalty inside the chart", () => {
  expect(scoreChart(explain([new Food("Trap", -500)]), 5000)).toMatchObject({ low: 4500, line: "0,0 100,100" });
});

it("keeps a long game's chart small", () => {
  const { line, markers, isThinned } = chartOf("Key,Key,InvincibleGhost,".repeat(1000));
  expect([line.split(" ").length, markers.length, isThinned]).toEqual([201, 24, true]);
});

it("draws each entity differently", () => {
  expect(new Set(ENTITIES.map(({ name }) => JSON.stringify(drawEntity(name, "gold")))).size).toBe(ENTITIES.length);
});

it("writes the totals, the entities and any rule that is not the default", () => {
  const picture = svg("Key,InvincibleGhost,Cherry", { extraLife: "once" });
  for (const words of ["Total points: 10100, lives gained: 1", "<title>Cherry</title>", "Only one life"]) {
    expect(picture).toContain(words);
  }
  expect(svg("InvincibleGhost")).not.toMatch(/NaN|Infinity|undefined/);
});

it("refuses more than 100,000 entities", () => {
  expect(attempt(() => svg("Dot,".repeat(100_001)))).toMatchObject({ code: "too-large" });
});
