import type { StepPlace } from "@games/core-text/check";
import { firstWrongCell } from "./compare";
import { firstWrong, type Printed, splitOutput } from "./printed";

/** The step with the first wrong cell; or else the last step of the topic at fault; or else the finish. */
export function locate(input: string, output = "", topic?: string): StepPlace {
  const [first] = splitOutput(input, output);
  const printed = firstWrong(input, output) ?? (first as Printed);
  const { legs, course } = printed.ride;
  const isMisdrawn = printed.scoreText !== undefined && !printed.isDrawnRight;
  const misdrawn = isMisdrawn ? firstWrongCell(printed).step?.leg : undefined;
  const leg = misdrawn ?? legs.findLast(({ kind }) => kind === topic?.replace("-", "_"));
  return { index: printed.linesBefore / (course.height + 1), step: leg ? legs.indexOf(leg) : legs.length - 1 };
}
