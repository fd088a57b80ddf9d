import { expect, it } from "vitest";
import { WindowedSequence } from "../src/worker/windowed-sequence";

it("reads any part of a long series, and starts it again only to go far back", () => {
  let starts = 0;
  const sequence = new WindowedSequence(function* () {
    starts++;
    for (let item = 0; item < 50_000; item++) yield item;
  });
  expect(sequence.slice(29_999, 30_002)).toEqual([29_999, 30_000, 30_001]);
  expect([sequence.at(29_000), sequence.at(49_999), sequence.at(50_000), sequence.at(-1)]).toEqual([
    29_000,
    49_999,
    undefined,
    undefined,
  ]);
  expect(starts).toBe(1);
  expect(sequence.at(3)).toBe(3);
});
