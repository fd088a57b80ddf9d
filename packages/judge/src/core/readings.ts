import type { Checkpoint, Kata, Sample } from "@games/core-text/check";
import type { AnswerKey } from "./answer-key";
import type { Run } from "./run";

/** A kata that lists no readings has one, with an empty name. */
export function readingNames({ readings }: Kata): string[] {
  return readings.length === 0 ? [""] : readings.map(({ name }) => name);
}

/** Whether one reading explains all of a few outputs, apart from trailing spaces, or a part that cannot be found in so few. */
export function areRight(kata: Kata, samples: readonly Sample[]): boolean {
  const adapted = kata.output?.adapt?.(samples) ?? kata;
  const fits = ({ input, output }: Sample, reading: string): boolean =>
    (adapted.compare(input, output, { reading, ignoreTrailingSpace: true })?.kind ?? "incomplete") === "incomplete";
  return readingNames(kata).some((reading) => samples.every((sample) => fits(sample, reading)));
}

/**
 * The readings that fit a program best, the nearest to the default first.
 *
 * A fault can make an odd reading fit by chance. So a reading is ruled out as soon as the program follows the default
 * on a case that tells the two apart. Of the rest, those with the fewest wrong answers fit best.
 *
 * @param keys - One for each reading, the default first.
 * @param runs - Those that gave an answer.
 */
export function bestReadings(
  keys: readonly AnswerKey[],
  checkpoints: readonly Checkpoint[],
  runs: readonly Run[],
): readonly AnswerKey[] {
  if (keys.length === 1) return keys;
  // A checkpoint's own part counts too, so that a fault in another part does not hide the reading.
  const answers = runs.flatMap((run) => {
    const parts = checkpoints.filter(({ cases }) => cases.includes(run.input)).map(({ part }) => part);
    return [...new Set([undefined, ...parts])].map((part) => ({ run, part }));
  });
  const wrong = keys.map((key) => answers.filter(({ run, part }) => key.isWrong(run, part)));
  const wrongByDefault = new Set(wrong[0]);
  const counts = wrong.map((each) => (each.every((answer) => wrongByDefault.has(answer)) ? each.length : Infinity));
  return keys.filter((_, index) => counts[index] === Math.min(...counts));
}
