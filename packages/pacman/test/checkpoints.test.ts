import { expect, it } from "vitest";
import { kata } from "../src/check";

const pacman = kata();
const { checkpoints, readings } = pacman;
const inputs = [...new Set(checkpoints.flatMap(({ cases }) => cases))];

it.each([{}, { points: 9995, lives: 1 }, { points: 0, lives: 1e9 }])(
  "writes cases as the kata's file is: %j",
  (rules) => {
    for (const input of kata({ rules }).checkpoints.flatMap(({ cases }) => cases)) {
      expect(input).toMatch(/^[A-Za-z]+(,[A-Za-z]+){0,999}$/);
      expect(input).not.toContain("PowerPellet");
    }
  },
);

it("tells all eight readings apart, and has a caveat wherever they disagree", () => {
  const answers = new Map(inputs.map((input) => [input, readings.map(({ name }) => pacman.answer(input, name))]));
  expect(new Set(readings.map((_, nth) => inputs.map((input) => answers.get(input)[nth]).join())).size).toBe(8);
  for (const { id, cases, part, caveat } of checkpoints) {
    const disagree = cases.some((input) =>
      answers.get(input).some((output) => pacman.compare(input, output, { part })),
    );
    expect([id, caveat !== undefined]).toEqual([id, disagree]);
  }
});
