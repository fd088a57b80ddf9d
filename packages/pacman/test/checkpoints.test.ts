import { expect, it } from "vitest";
import { kata } from "../src/check";

const pacman = kata();
const { checkpoints, readings, topics } = pacman;
const inputs = [...new Set(checkpoints.flatMap(({ cases }) => cases))];

it("has 15 to 40 checkpoints and at most 80 cases, on the kata's seven topics", () => {
  expect([checkpoints.length >= 15, checkpoints.length <= 40, inputs.length <= 80]).toEqual([true, true, true]);
  expect(Object.keys(topics)).toEqual(["format", "start", "food", "ghosts", "lives", "extra-life", "game-over"]);
  expect(new Set(checkpoints.map(({ topic }) => topic))).toEqual(new Set(Object.keys(topics)));
});

it("gives each a new id, and lets it depend only on earlier ones", () => {
  const earlier = [];
  for (const { id, dependsOn = [] } of checkpoints) {
    expect(earlier).toEqual(expect.arrayContaining(dependsOn));
    expect(earlier).not.toContain(id);
    earlier.push(id);
  }
});

it.each([{}, { points: 9995, lives: 1 }, { points: 0, lives: 1e9 }])(
  "writes cases as the kata's file is: %j",
  (rules) => {
    for (const input of kata({ rules }).checkpoints.flatMap(({ cases }) => cases)) {
      expect(input).toMatch(/^[A-Za-z]+(,[A-Za-z]+){0,999}$/);
      expect(input).not.toContain("PowerPellet");
    }
  },
);

it("tells all 36 readings apart, and has a caveat wherever they disagree", () => {
  const answers = new Map(inputs.map((input) => [input, readings.map((reading) => pacman.answer(input, reading))]));
  expect(new Set(readings.map((_, nth) => inputs.map((input) => answers.get(input)[nth]).join())).size).toBe(36);
  for (const { id, cases, caveat } of checkpoints) {
    const disagree = cases.some((input) => new Set(answers.get(input)).size > 1);
    expect([id, caveat !== undefined]).toEqual([id, disagree]);
  }
});

it("names the rules that a case needs, with their checkpoints' topics", () => {
  const ids = (input) => pacman.rulesUsed(input).map(({ id }) => id);
  expect(ids("Key,VulnerableGhost")).toEqual(expect.arrayContaining(["key", "exactly-10000", "first-ghost"]));
  expect(ids("InvincibleGhost,".repeat(3).concat("Key"))).not.toContain("key");
  for (const { id, topic } of inputs.flatMap((input) => pacman.rulesUsed(input))) {
    expect(checkpoints.find((checkpoint) => checkpoint.id === id)?.topic ?? topic).toBe(topic);
  }
});
