import { expect, it } from "vitest";
import { handout } from "../src/handout";
import { answer, ENTITIES, Food } from "../src/index";

it("lists every food in the statement, with the points that the engine gives", () => {
  const rows = [...handout.statement.matchAll(/^\| `(\w+)` \| (\d+) \|$/gm)];
  expect(rows.map(([, name]) => name)).toEqual(ENTITIES.filter((each) => each instanceof Food).map(({ name }) => name));
  for (const [, name, points] of rows) expect(answer(name)).toContain(`Total points: ${5000 + Number(points)}\n`);
});

it("shows the engine's output format in the statement", () => {
  expect(handout.statement).toContain(answer("Key").replace("10000", "P").replace("1", "L"));
});
