import { expect, it } from "vitest";
import { withStandIns } from "../src/languages/java/stand-ins";

it.each([
  ["import static java.lang.System.exit;", "import static gamescheck.StandIns.exit;"],
  ["Thread.currentThread().sleep(5);", "gamescheck.StandIns.sleep(5);"],
  ["SECONDS.sleep(\n1);", "gamescheck.StandIns.sleep(SECONDS, \n1);"],
  [`print('"'); System.exit(0); // "`, `print('"'); gamescheck.StandIns.exit(0); // "`],
])("sends %j to a stand-in", (text, changed) => {
  expect(withStandIns(text)).toBe(changed);
});

it.each(['"Thread.sleep(1)"', "// System.exit(0)", "myThread.sleep(1); game.System.exit(); System.exits++;"])(
  "leaves %j alone",
  (text) => {
    expect(withStandIns(text)).toBe(text);
  },
);
