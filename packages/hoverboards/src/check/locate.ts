import type { StepPlace } from "@games/core-text/check";
import { firstWrongCell } from "./compare";
import { firstWrong, type PrintedRide, splitOutput } from "./printed";

/** Among the steps up to the first wrong cell, the last of the topic at fault, or else the very last. */
export function locate(input: string, output = "", topic?: string): StepPlace {
  const [first] = splitOutput(input, output);
  const printed = firstWrong(input, output) ?? (first as PrintedRide);
  const { legs, course } = printed.ride;
  const isMisdrawn = printed.scoreText !== undefined && !printed.isDrawnRight;
  const misdrawn = isMisdrawn ? firstWrongCell(printed).step?.leg : undefined;
  const last = misdrawn ? legs.indexOf(misdrawn) : legs.length - 1;
  const step = legs.findLastIndex(({ kind }, index) => index <= last && kind === topic?.replace("-", "_"));
  return { index: printed.linesBefore / (course.height + 1), step: step < 0 ? last : step };
}
