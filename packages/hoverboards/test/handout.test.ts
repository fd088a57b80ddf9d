import { expect, it } from "vitest";
import { handout } from "../src/handout";
import { answer } from "../src/index";

it("shows a loop in the statement that the engine rides all the way round", () => {
  const [, figure] = handout.statement.match(/```text\n(.*?)\n```/s);
  const rows = figure.split("\n").map((row) => row.padEnd(8));
  const course = [...rows.slice(0, -1), rows.at(-1).replaceAll(" ", "_")];
  const output = answer(`${rows.length}\n${course.join("|\n")}|\nParticipant Ada\nAction 3 loop\n`);
  expect(output).toBe(`${rows.slice(0, -1).join(" \n")} \n${course.at(-1)}|\nAda score is 20\n`);
});
