import { expect, it } from "vitest";
import { handout } from "../src/handout";
import { edaPlatform } from "../src/index";

const jumpUnder = (coin, landing) => edaPlatform([[..." x ".replace("x", coin)], ["_", "_", landing]], "J");

it("gives each coin in the statement the points that the engine gives", () => {
  const rows = [...handout.statement.matchAll(/`(.)` \| .* worth (\d+) points/g)];
  expect(rows).toHaveLength(2);
  for (const [, coin, points] of rows) expect(jumpUnder(coin, "_")).toContain(`score: ${points}!`);
});

it("shows the engine's two sentences in the statement", () => {
  for (const landing of "_!") expect(handout.statement).toContain(`\n${jumpUnder(" ", landing).replace("0", "N")}\n`);
});
