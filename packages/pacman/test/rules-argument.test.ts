import { plainText } from "@games/core-text/explain";
import { expect, it } from "vitest";
import { kata } from "../src/check";
import { alternatives, describeOptions, formatExplanation } from "../src/explain";
import { answer, createRules, parseSequence } from "../src/index";
import { svg } from "../src/svg";

const TEXT = "VulnerableGhost,InvincibleGhost,VulnerableGhost";
const rules = { ...createRules({ ghostChain: "reset-on-death" }), points: 0 };

it("answers and explains by rules, as it does by options", () => {
  expect(answer(TEXT, rules)).toBe("Total points: 400\nLives gained: 0\n");
  expect(answer(TEXT, { ghostChain: "reset-on-death", points: 0 })).toBe(answer(TEXT, rules));
  const lines = [...formatExplanation(parseSequence(TEXT), rules)].map(plainText);
  expect(lines.slice(-2)).toEqual(["Total points: 400", "Lives gained: 0"]);
  expect(lines.join("\n")).not.toMatch(/other reading/i);
});

it.each<[string, () => unknown]>([
  // @ts-expect-error
  ["svg", () => svg(TEXT, rules)],
  // @ts-expect-error
  ["alternatives", () => alternatives(parseSequence(TEXT), rules)],
  // @ts-expect-error
  ["describeOptions", () => describeOptions(rules)],
  // @ts-expect-error
  ["kata", () => kata({ rules })],
])("%s refuses rules, because it needs options", (_, call) => {
  expect(call).toThrow("only options will do");
});
