import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { Stopwatch } from "../src/system/stopwatch";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

it("does not count the time for which the check was suspended", () => {
  const onLimit = vi.fn();
  const stopwatch = new Stopwatch(1000, onLimit, () => undefined);
  const now = performance.now.bind(performance);
  vi.spyOn(performance, "now").mockImplementation(() => now() + 60_000);
  vi.advanceTimersByTime(990);
  expect(onLimit).not.toHaveBeenCalled();
  vi.advanceTimersByTime(20);
  expect([onLimit.mock.calls.length, stopwatch.stop().milliseconds]).toEqual([1, 1000]);
});

it("never reaches an infinite limit", () => {
  const onLimit = vi.fn();
  const stopwatch = new Stopwatch(Infinity, onLimit, () => undefined);
  vi.advanceTimersByTime(60_000);
  expect([onLimit.mock.calls.length, stopwatch.stop().milliseconds]).toEqual([0, 60_000]);
});

/** Runs a process that gets this share of each processor that it wants, until it is stopped. */
function runToLimit(share, processors) {
  const start = performance.now();
  const elapsed = () => performance.now() - start;
  let result = {};
  const activity = () => ({ milliseconds: elapsed() * share * processors, processors });
  const stopwatch = new Stopwatch(2000, () => (result = { ...stopwatch.stop(), elapsed: elapsed() }), activity);
  vi.advanceTimersByTime(60_000);
  return { ...result, seconds: Math.round(result.elapsed / 1000) };
}

it.each([
  ["a loop on an idle machine", 1, 1, { seconds: 2, wasWaiting: false }],
  ["a loop that gets a quarter of a processor", 1 / 4, 1, { seconds: 8, wasWaiting: false }],
  ["four threads, as on an idle machine", 1 / 2, 4, { seconds: 4, wasWaiting: false }],
  ["a process that sleeps", 0, 0, { seconds: 2, wasWaiting: true }],
  ["a process that hardly gets to run", 1 / 50, 1, { seconds: 20, wasStarved: true }],
])("times %s", (_, share, processors, expected) => {
  expect(runToLimit(share, processors)).toMatchObject(expected);
});
