import type { Findings } from "./findings";
import { outsideCause, whatHappened } from "./hints";
import { confirmedMistakes, suspectedMistakes } from "./mistakes";
import type { Failure } from "./report";
import { wasStopped } from "./runner";
import type { Run, Session } from "./session";
import { shrink } from "./shrink";
import { topicAtFault } from "./topic";

/** A run that failed, but gave another result when it was made again, alone. */
export interface Doubt {
  readonly run: Run;
  readonly again: Run;
}

const CUT_OUTPUT = 2000;
// A program that fails one run in two shows that it is flaky nine times in ten.
const REPEATS = 3;

/** Confirms, shrinks and explains the first failure. Nothing is blamed on the program unless it can be repeated. */
export async function investigate(
  session: Session,
  findings: Findings,
  original: Run,
  onProgress: (smallest: Run) => void,
): Promise<Failure | Doubt> {
  const { key, failed, first } = findings;
  // Repeating a hang costs a whole time-out, so only the reported one is repeated.
  for (const run of new Set([original, ...failed.map((each) => each.run)])) {
    const again = wasStopped(run) ? run : await session.repeat(run);
    if (!key.agree(run, again)) return { run, again };
  }

  let run = await shrink(key.kata, session, original, await sameFailure(session, findings, original), onProgress);
  for (let left = wasStopped(run) ? 1 : REPEATS; left > 0; left--) {
    const again = await session.repeat(run);
    if (!key.agree(run, again)) return { run, again };
    run = again;
  }

  const causes = outsideCause(session, findings, run);
  const isAboutRules = causes.length === 0;
  const canDiagnose =
    isAboutRules && (run.fault !== undefined || ["content", "incomplete"].includes(key.difference(run)?.kind ?? ""));
  const mistakes = canDiagnose ? await confirmedMistakes(session, key, run, findings.runs) : [];
  const topic = isAboutRules ? topicAtFault(findings, run, mistakes) : undefined;
  const rule = topic === undefined ? undefined : key.kata.topics?.[topic]?.rule?.(key.reading);
  const caveat = first?.checkpoint?.topic === topic ? first?.checkpoint?.caveat : undefined;
  return {
    ...describeRun(findings, run),
    topic,
    checkpoint: first?.checkpoint?.id,
    mistakes: mistakes.map(({ id }) => id),
    hints: [
      ...whatHappened(session, findings, run),
      ...causes,
      ...(rule ? [`Rule: ${rule}`] : []),
      ...(caveat ? [caveat] : []),
      ...mistakes.map(({ hint }) => hint),
    ],
  };
}

/** A test for the smaller cases that fail as `original` does: the same verdict, part and known mistake. */
async function sameFailure(session: Session, findings: Findings, original: Run): Promise<(run: Run) => boolean> {
  const { key, bestKeys, first, runs } = findings;
  const { fault, exit } = original;
  if (wasStopped(original)) return wasStopped;
  if (fault !== undefined) return (run: Run): boolean => run.fault === fault && run.exit === exit;

  const part = first?.checkpoint?.part;
  const kind = key.difference(original, part)?.kind;
  const rivals = bestKeys.filter((each) => each.difference(original, part)?.kind === kind);
  const seen = kind === "content" ? (await confirmedMistakes(session, key, original, runs)).map(({ id }) => id) : [];
  return (run: Run): boolean =>
    run.fault === undefined &&
    rivals.every((each) => each.difference(run, part)?.kind === kind) &&
    (seen.length === 0 || suspectedMistakes(key, run).some(({ id }) => seen.includes(id)));
}

/** The failure of a program whose two runs on one case, each made alone, differ. */
export function flakyFailure(findings: Findings, { run, again }: Doubt): Failure {
  const ending = ({ fault, exit }: Run): string =>
    fault === undefined ? "gave an answer" : fault === "crash" ? `ended with ${exit}` : "had to be stopped";
  return {
    ...describeRun(findings, run),
    verdict: "flaky",
    otherActual: shownOutput(again),
    hints: [
      "The same input gave different results in two runs, each made alone.",
      ...(run.fault === again.fault ? [] : [`The first run ${ending(run)}, and the second ${ending(again)}.`]),
      "Look for random numbers, the clock, a variable with no initial value, or a file left by an earlier run.",
    ],
  };
}

/** The failure of a program that could not be compiled. */
export function compileFailure({ stderr, errorLine, hints = [] }: Run): Failure {
  return {
    ...{ verdict: "compile-error", input: "", expected: "", actual: "", stderr, errorLine },
    ...{ difference: undefined, mistakes: [], hints: ["The program did not compile, so no case was run.", ...hints] },
  };
}

function describeRun({ key }: Findings, run: Run): Omit<Failure, "hints"> {
  return {
    verdict: run.fault ?? "wrong-answer",
    input: run.input,
    expected: key.kata.answer(run.input, key.reading),
    actual: shownOutput(run),
    stderr: run.stderr,
    errorLine: run.errorLine,
    difference: run.fault === undefined ? key.difference(run) : undefined,
    mistakes: [],
  };
}

function shownOutput({ fault, stdout }: Run): string {
  return fault === "output-limit" ? stdout.slice(0, CUT_OUTPUT) : stdout;
}
