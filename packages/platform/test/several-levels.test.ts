import { expect, it } from "vitest";
import { applyCommand, readPlays } from "../src/edit";

const call = (coin: string, inputs: string) => `edaPlatform([[" ", "${coin}", " "], ["_", "_", "_"]], "${inputs}")\n`;
const TEXT = call("°", "J") + call("%", "J");
const plays = (text: string) => readPlays(text).plays.map(({ level, inputs }) => `${level.sky[1]}${inputs}`);

it.each([
  [0, "°F"],
  [1, "%F"],
])("starts the play after a finished play %i on that play's level", (selected, added) => {
  const moved = applyCommand(TEXT, { kind: "move", move: "F" }, selected);
  expect([moved.index, plays(moved.text)]).toEqual([2, ["°J", "%J", added]]);

  const started = applyCommand(TEXT, { kind: "new-play" }, selected);
  expect(applyCommand(started.text, { kind: "move", move: "F" }, started.index).text).toBe(moved.text);
});

it("writes nothing for a new play on the last level until its first move", () => {
  expect(applyCommand(TEXT, { kind: "new-play" }, 1)).toEqual({ text: TEXT, index: 2, playFrom: 0 });
});
