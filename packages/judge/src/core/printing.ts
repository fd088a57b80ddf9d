import { type Kata, outputLines } from "@games/core-text/check";
import type { PrintingHabit, Run } from "./run";
import { wasStopped } from "./runner";

/**
 * Separates a run's answer from what is printed around it. The extra output then fails one checkpoint, and the answer is
 * marked as if it stood alone. So a debug print does not hide the fault that it was added to find.
 */
export function separateHabit(kata: Kata, run: Run): Run {
  const { input, fault, stdout: output, stderr } = run;
  if (wasStopped(run)) return run;
  if (fault === "crash" && kata.output?.holdsAnswer?.({ input, output }, stderr.trim() === "")) {
    return { ...run, fault: undefined, habit: { id: "crash-after-answer", extra: [], outcome: run } };
  }
  if (kata.output?.findAnswer === undefined) return run;
  const lines = outputLines(run.returnedNothing ? run.stderr : run.stdout);
  const parts = kata.output.findAnswer(run.input, lines);
  if (parts === undefined) return run;
  const answer = parts.filter((part) => part !== undefined);
  // A crash is a habit only if it comes after the whole answer.
  if (run.fault !== undefined && answer.length < outputLines(kata.answer(run.input)).length) return run;

  const extraLines = lines.filter((_, index) => parts[index] === undefined);
  const prefixes = lines
    .map((line, index) => line.slice(0, line.length - (parts[index] ?? line).length))
    .filter(Boolean);
  const id = nameHabit(run, extraLines, prefixes);
  if (id === undefined) return run;
  const stdout = answer.map((line) => `${line}\n`).join("");
  return { ...run, stdout, fault: undefined, habit: { id, extra: [...prefixes, ...extraLines], outcome: run } };
}

/** @param prefixes - Text that stands before the answer, on the same line. */
function nameHabit(
  run: Run,
  extraLines: readonly string[],
  prefixes: readonly string[],
): PrintingHabit["id"] | undefined {
  if (run.returnedNothing) return "printed-not-returned";
  if (run.fault !== undefined) return "crash-after-answer";
  if (prefixes.length > 0) return "prompt";
  if (extraLines.length === 0) return undefined;
  return extraLines.every((line) => line.trim() === "") ? "blank-lines" : "extra-lines";
}
