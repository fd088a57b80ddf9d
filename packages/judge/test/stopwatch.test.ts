import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { Stopwatch } from "../src/system/stopwatch";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

it("does not count the time for which the check was suspended", () => {
  const onLimit = vi.fn();
  const stopwatch = new Stopwatch(1000, onLimit);
  const now = performance.now.bind(performance);
  vi.spyOn(performance, "now").mockImplementation(() => now() + 60_000);
  vi.advanceTimersByTime(990);
  expect(onLimit).not.toHaveBeenCalled();
  vi.advanceTimersByTime(20);
  expect([onLimit.mock.calls.length, stopwatch.stop()]).toEqual([1, 1010]);
});

it("never reaches an infinite limit", () => {
  const onLimit = vi.fn();
  const stopwatch = new Stopwatch(Infinity, onLimit);
  vi.advanceTimersByTime(60_000);
  expect([onLimit.mock.calls.length, stopwatch.stop()]).toEqual([0, 60_000]);
});
