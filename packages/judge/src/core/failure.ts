import type { Mistake, Note } from "@games/core-text/check";
import { describeHabit, flakyNotes, outsideCauses, sentenceOf, whatHappened } from "../report/notes";
import type { CaseRuns } from "./case-runs";
import type { Mark } from "./checkpoints";
import { type Findings, type FirstFailure, failedRuns } from "./findings";
import type { Launcher } from "./launcher";
import { confirmMistakes } from "./mistakes";
import type { Failure } from "./report";
import type { Run } from "./run";
import { wasStopped } from "./runner";
import { shrink } from "./shrink";

/** A run that failed, but gave another result when it was made again, alone. */
export interface UnrepeatedFailure {
  readonly run: Run;
  readonly again: Run;
}

/** What a check has so far. */
export interface RunContext {
  readonly launcher: Launcher;
  readonly runs: CaseRuns;
  readonly findings: Findings;
  readonly marks: readonly Mark[];
}

const CUT_OUTPUT = 2000;
// A program that fails one run in two shows that it is flaky nine times in ten.
const REPEATS = 3;

/** Confirms, shrinks and explains the first failure. Nothing is blamed on the program unless it can be repeated. */
export async function investigate(
  context: RunContext,
  first: FirstFailure,
  onProgress: (smallest: Run) => void,
): Promise<Failure | UnrepeatedFailure> {
  const { launcher, findings, marks } = context;
  const repeat = async (run: Run): Promise<Run | UnrepeatedFailure> => {
    const again = await launcher.repeat(run);
    return findings.statement.agree(run, again) ? again : { run, again };
  };
  const failed = [first, ...failedRuns(marks)].map(({ run }) => run);
  for (const run of new Set(failed.filter((each) => !wasStopped(each)))) {
    const result = await repeat(run);
    if ("again" in result) return result;
  }

  let run = await shrink(launcher, findings, first, onProgress);
  for (let left = wasStopped(run) ? 1 : REPEATS; left > 0; left--) {
    const result = await repeat(run);
    if ("again" in result) return result;
    run = result;
  }
  // A run that was cut off elsewhere may only have been slow.
  const cutOff = [...failed, ...findings.runs].find(({ wasCutOff }) => wasCutOff);
  const result = cutOff && (await repeat(cutOff));
  return result && "again" in result ? result : explain(context, { ...first, run });
}

async function explain(context: RunContext, { run, checkpoint, mistakes: known }: FirstFailure): Promise<Failure> {
  const { launcher, runs, findings, marks } = context;
  const { key, statement } = findings;
  const isHabit = run.habit !== undefined && (checkpoint ? checkpoint.habit === "printing" : key.passes(run));
  const causes = outsideCauses(launcher.runner, findings, run);
  // A case from outside the checkpoints is looked at only now, when it is small enough for a mistake to fit it.
  const canDiagnose = causes.length === 0 && !isHabit && checkpoint === undefined;
  const found = canDiagnose ? await confirmMistakes({ key, runs, launcher }, { run }) : undefined;
  const mistakes = causes.length > 0 ? [] : (known ?? found ?? []);
  const topic = causes.length > 0 ? undefined : topicAtFault({ run, checkpoint, mistakes });
  // The first topic is the format. Its rule is too broad to add anything to a named mistake.
  const hasRule =
    topic !== undefined && !((isHabit || mistakes.length > 0) && topic === key.kata.checkpoints?.[0]?.topic);
  const rule = hasRule ? key.kata.topics?.[topic]?.rule?.(statement.reading) : undefined;

  const withHabit = isHabit ? run : findings.runs.find(({ habit }) => habit);
  const habit = withHabit?.habit && describeHabit(withHabit.habit, launcher.runner, isHabit);
  const others = marks.flatMap((mark) => (mark.checkpoint === checkpoint ? [] : (mark.mistakes ?? [])));
  const notes: Note[] = [
    ...whatHappened(launcher, statement, run, isHabit).filter(({ kind }) => kind !== "advice" || mistakes.length === 0),
    ...causes,
    ...(rule ? [{ kind: "rule", text: rule } as const] : []),
    ...(topic === checkpoint?.topic && checkpoint?.caveat ? [{ kind: "fact", text: checkpoint.caveat } as const] : []),
    ...hintsOf(mistakes).map((text): Note => ({ kind: "mistake", text })),
    ...hintsOf(others).map((text): Note => ({ kind: "other-mistake", text })),
    ...(habit ? [{ kind: isHabit ? "mistake" : "other-mistake", text: habit } as const] : []),
  ];
  const ids = isHabit && run.habit ? [run.habit.id] : [...new Set(mistakes.map(({ id }) => id))];
  const shown = isHabit ? { ...run, ...run.habit?.outcome, habit: undefined } : run;
  return withNotes({ ...describeRun(findings, shown), topic, checkpoint: checkpoint?.id, mistakes: ids }, notes);
}

const hintsOf = (mistakes: readonly Mistake[]): string[] => [...new Set(mistakes.map(({ hint }) => hint))];

/** That of the mistakes, if they agree, or else that of the checkpoint. */
function topicAtFault({ run, checkpoint, mistakes = [] }: FirstFailure): string | undefined {
  const [topic, another] = new Set(mistakes.map((mistake) => mistake.topic));
  if (topic !== undefined && another === undefined) return topic;
  return checkpoint?.inconclusive?.some((fault) => fault === run.fault) ? undefined : checkpoint?.topic;
}

/** The failure of a program whose two runs on one case, each made alone, differ. */
export function flakyFailure(findings: Findings, { run, again }: UnrepeatedFailure): Failure {
  const described = { ...describeRun(findings, run), verdict: "flaky", otherActual: shownOutput(again) } as const;
  return withNotes(described, flakyNotes(run, again));
}

/** The failure of a program that could not be compiled. */
export function compileFailure({ stderr, errorLine, notes = [] }: Run): Failure {
  return withNotes(
    {
      verdict: "compile-error",
      input: "",
      expected: "",
      actual: "",
      stderr,
      errorLine,
      difference: undefined,
      mistakes: [],
    },
    [{ kind: "fact", text: "The program did not compile, so no case was run." }, ...notes],
  );
}

function withNotes(failure: Omit<Failure, "notes" | "hints">, notes: readonly Note[]): Failure {
  return { ...failure, notes, hints: notes.map(sentenceOf) };
}

function describeRun({ statement }: Findings, run: Run): Omit<Failure, "notes" | "hints"> {
  const { input, earlierCall, fault, stderr, errorLine, habit } = run;
  return {
    ...{ verdict: fault ?? "wrong-answer", input, earlierCall, stderr, errorLine, mistakes: [] },
    expected: statement.predict(input) as string,
    actual: shownOutput(run),
    ...(habit && { answer: run.stdout, extraOutput: habit.extra.join("\n") }),
    difference: fault === undefined ? statement.difference(run) : undefined,
  };
}

function shownOutput(run: Run): string {
  const { fault, stdout } = run.habit?.outcome ?? run;
  return fault === "output-limit" ? stdout.slice(0, CUT_OUTPUT) : stdout;
}
