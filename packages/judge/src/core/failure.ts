import { type Note, outputLines } from "@games/core-text/check";
import type { Findings } from "./findings";
import type { UnrepeatedFailure } from "./investigate";
import { confirmMistakes, isRefuted } from "./mistakes";
import { describeHabit, flakyNotes, mistakeNotes, outsideCauses, sentenceOf, whatHappened } from "./notes";
import type { Failure } from "./report";
import type { Diagnosis, FailedRun, Run } from "./run";

const CUT_OUTPUT = 2000;

/** Explains a confirmed and shrunk failure: what happened, the rule at fault, and the program's known mistakes. */
export async function diagnoseFailure(findings: Findings, { run, checkpoint }: FailedRun): Promise<Failure> {
  const { key, statementKey, runs } = findings;
  const mark = findings.marks.find((each) => each.checkpoint === checkpoint);
  const isHabit = run.habit !== undefined && (mark ? mark.isHabit === true : key.passes(run));
  const causes = outsideCauses(findings, run);
  const diagnoses = causes.length > 0 ? [] : findings.diagnoses;
  const own: Diagnosis[] = diagnoses.filter((each) => each.checkpoint === checkpoint);
  // For a random case, a known mistake is looked for only now. Before shrinking, it would be too large for one to fit.
  if (causes.length === 0 && !isHabit && !checkpoint) {
    const found = await confirmMistakes(findings, { run });
    own.push({ run, mistakes: found.filter((each) => !isRefuted({ ...findings, key: key.allowing(each) }, each)) });
  }
  const mistakes = own.flatMap((each) => each.mistakes);
  const ids = isHabit && run.habit ? [run.habit.id] : [...new Set(mistakes.map(({ id }) => id))];
  const format = key.kata.checkpoints?.[0]?.topic;
  const topic =
    causes.length > 0 ? undefined : run.wasWaiting ? checkpoint?.topic : topicAtFault({ run, checkpoint, mistakes });

  // The first topic is the format. Its rule is too broad to add anything to a named mistake.
  const hasRule = topic !== undefined && !run.wasWaiting && !(topic === format && ids.length > 0);
  // The rule is worded for the program's own reading, unless the expected answer would then contradict it.
  const { reading } = key.answer(run.input) === statementKey.answer(run.input) ? key : statementKey;
  const rule = hasRule ? key.kata.topics?.[topic]?.rule?.(reading) : undefined;
  const caveat = topic === checkpoint?.topic ? checkpoint?.caveat : undefined;
  const habit = run.habit ?? runs.all.find((each) => each.habit)?.habit;
  // An option that changes the comparison is no help where the reason for the difference is known.
  const advice = run.fault ? undefined : statementKey.difference(run)?.advice;
  const notes: Note[] = [
    ...whatHappened(findings, run, isHabit).filter((note) => note !== advice || ids.length + causes.length === 0),
    ...causes,
    ...(rule ? [{ kind: "rule", text: rule } as const] : []),
    ...(caveat ? [{ kind: "fact", text: caveat } as const] : []),
    ...outputLines(checkpoint?.hint ?? "").flatMap((text): Note[] => (text.trim() ? [{ kind: "hint", text }] : [])),
    ...own.flatMap((each) => mistakeNotes("mistake", each.mistakes)),
    ...diagnoses.flatMap((each) => (own.includes(each) ? [] : mistakeNotes("other-mistake", each.mistakes))),
    ...(habit ? [describeHabit(habit, runs.launcher.runner, isHabit)] : []),
  ];
  const shown = isHabit ? { ...run, ...run.habit?.outcome, habit: undefined } : run;
  return withNotes({ ...describeRun(findings, shown), topic, checkpoint: checkpoint?.id, mistakes: ids }, notes);
}

/** The mistakes' topic, if they all have the same one, or else the checkpoint's. */
function topicAtFault({ run, checkpoint, mistakes = [] }: FailedRun): string | undefined {
  const [topic, another] = new Set(mistakes.map((mistake) => mistake.topic));
  if (topic !== undefined && another === undefined) return topic;
  return checkpoint?.inconclusive?.some((fault) => fault === run.fault) ? undefined : checkpoint?.topic;
}

/** The failure of a program whose two runs on one case, each made alone, differ. */
export function flakyFailure(findings: Findings, { run, again }: UnrepeatedFailure): Failure {
  const described = {
    ...describeRun(findings, run),
    verdict: "flaky",
    isShrunk: false,
    otherActual: shownOutput(again),
  } as const;
  return withNotes(described, flakyNotes(run, again));
}

/** The failure of a program that could not be compiled. */
export function compileFailure({ stderr, errorLine, notes = [] }: Run): Failure {
  const noCase = { input: "", expected: "", actual: "", difference: undefined, mistakes: [] };
  const fact: Note = { kind: "fact", text: "The program did not compile, so no case was run." };
  return withNotes({ ...noCase, verdict: "compile-error", stderr, errorLine }, [fact, ...notes]);
}

function withNotes(failure: Omit<Failure, "notes" | "hints">, notes: readonly Note[]): Failure {
  return { ...failure, notes, hints: notes.map(sentenceOf) };
}

function describeRun({ statementKey, runs }: Findings, run: Run): Omit<Failure, "notes" | "hints"> {
  const { input, earlierCall, fault, stderr, errorLine, habit } = run;
  return {
    ...{ verdict: fault ?? "wrong-answer", input, earlierCall, stderr, errorLine, mistakes: [] },
    isShrunk: earlierCall === undefined && !statementKey.kata.asOnlineJudge,
    isFunction: runs.launcher.runner.callInOneLoad !== undefined,
    expected: statementKey.answer(input),
    actual: shownOutput(run),
    ...(habit && run.stdout !== habit.outcome.stdout && { answer: run.stdout, extraOutput: habit.extra.join("\n") }),
    difference: fault === undefined ? statementKey.difference(run) : undefined,
  };
}

function shownOutput(run: Run): string {
  const { fault, stdout } = run.habit?.outcome ?? run;
  return fault === "output-limit" ? stdout.slice(0, CUT_OUTPUT) : stdout;
}
