import type { Findings } from "./findings";
import type { Run, Session } from "./session";

/** Sentences that say how a failed run ended, or how its output differs. */
export function whatHappened(session: Session, { key }: Findings, run: Run): readonly string[] {
  if (run.fault === "crash") return [`The program ended with ${run.exit}.`];
  if (run.fault === "time-out") {
    return [`The program was still running after ${session.timeout / 1000} s, and was stopped.`];
  }
  if (run.fault === "output-limit") return ["The program printed far more than the answer holds, and was stopped."];
  if (run.stdout.trim() === "") return ["The program printed nothing."];
  const difference = key.difference(run);
  const option = difference?.kind === "trailing-space" ? ["To accept that, add --ignore-trailing-space."] : [];
  return [...(difference?.notes ?? []), ...option];
}

/** Sentences about a cause that has nothing to do with the game's rules. Where there is one, no rule is blamed. */
export function outsideCause(session: Session, findings: Findings, run: Run): readonly string[] {
  const notes = [...(session.runner.notes ?? []), ...(run.notes ?? [])].filter(({ kind }) => kind === "cause");
  const causes = [...(run.hints ?? []), ...notes.map(({ text }) => text)];
  if (findings.ignoresInput) {
    causes.unshift(
      "The output is the same for every input. Perhaps the program opens a file by a fixed path, has its data pasted " +
        "in, or does not use its input yet.",
      session.runner.inputHint,
    );
  }
  if ((run.fault === "time-out" || run.fault === "crash") && findings.key.difference(run) === undefined) {
    causes.unshift(
      `It printed the right answer before that. If it then waits for a key or for more input, remove the wait: ` +
        "nothing comes after the case.",
    );
  }
  return causes;
}
