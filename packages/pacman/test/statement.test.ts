import { expect, it } from "vitest";
import { allReadings } from "../src/explain/readings";
import { statementFor } from "../src/handout";

it("has a whole statement for each reading, unlike that of any other", () => {
  const statements = allReadings().map(statementFor);
  expect(new Set(statements).size).toBe(36);
  for (const statement of statements) expect(statement).not.toMatch(/[{}]|undefined/);
});

it("shows a variation's own numbers, and says that it is one", () => {
  const statement = statementFor({ points: 12_000, lives: 1 });
  expect(statement).toMatch(/changes some.*12000 points and 1 life\..*already reached.*first 12000\./s);
  expect(statementFor({})).not.toMatch(/changes some|already reached/);
});
