import type { Difference } from "@games/core-text/check";
import { confirmedMistakes } from "./mistakes";
import type { Failure } from "./report";
import type { Run, Session } from "./session";
import { shrink } from "./shrink";

const CUT_OUTPUT = 2000;

/** Shrinks and diagnoses a run that fails under all of `readings`. The first of them gives the expected output. */
export async function investigate(
  session: Session,
  original: Run,
  readings: readonly [string, ...string[]],
  onProgress: (smallest: Run) => void,
): Promise<Failure> {
  const [reading] = readings;
  const kind = session.difference(original, reading)?.kind;
  const seen = kind === "content" ? (await confirmedMistakes(session, original, reading)).map(({ id }) => id) : [];
  const showsSameMistake = ({ input, stdout }: Run): boolean =>
    seen.length === 0 || session.kata.diagnose(input, stdout, reading).some(({ id }) => seen.includes(id));
  const failsAlike = (run: Run): boolean =>
    original.fault !== undefined
      ? run.fault === original.fault && (run.fault !== "crash" || run.exit === original.exit)
      : readings.every((each) => session.difference(run, each)?.kind === kind) && showsSameMistake(run);

  const run = await shrink(session, original, failsAlike, onProgress);
  const difference = session.difference(run, reading);
  // On a tiny input, numbers agree by chance. So a mistake needs a control, or must have fitted the large input too.
  const fitting = kind === "content" || run.fault !== undefined ? await confirmedMistakes(session, run, reading) : [];
  const mistakes = fitting.filter(({ id, control }) => control !== undefined || seen.includes(id));
  return {
    verdict: run.fault ?? "wrong-answer",
    input: run.input,
    expected: session.kata.answer(run.input, reading),
    actual: run.fault === "output-limit" ? run.stdout.slice(0, CUT_OUTPUT) : run.stdout,
    stderr: run.stderr,
    difference,
    mistakes: mistakes.map(({ id }) => id),
    hints: [...whatHappened(run, difference, session.settings.timeout), ...mistakes.map(({ hint }) => hint)],
  };
}

function whatHappened({ fault, exit }: Run, difference: Difference | undefined, timeout: number): readonly string[] {
  if (fault === "crash") return [`The program ended with ${exit}.`];
  if (fault === "time-out") return [`The program was still running after ${timeout / 1000} s, and was stopped.`];
  if (fault === "output-limit") return ["The program printed far more than the answer holds, and was stopped."];
  const option = difference?.kind === "trailing-space" ? ["To accept that, add --ignore-trailing-space."] : [];
  return [...(difference?.notes ?? []), ...option];
}
