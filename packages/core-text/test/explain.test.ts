import { expect, it } from "vitest";
import { caption, formatTable, plainText, STEP_COLUMNS } from "../src/explain";

const steps = [25, 0, -500].map((points) => ({ where: "here", what: "this", points, total: 1 }));

it("shows points with one sign in a caption", () => {
  expect(steps.map(caption).map(plainText)).toEqual(["here: this +25", "here: this", "here: this -500"]);
});

it("shows a penalty as bad in a table", () => {
  const [, ...cells] = Array.from(
    formatTable(STEP_COLUMNS, () => steps),
    (line) => line[2],
  );
  expect(cells.map(({ text, tone }) => `${text.trim()} ${tone}`)).toEqual(["+25 good", " good", "-500 bad"]);
});
