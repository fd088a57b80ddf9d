// The sentences that the judge itself adds to a report. Those about a game's rules come from its kata.
import { plural, quote } from "@games/core-text";
import type { Mistake, Note } from "@games/core-text/check";
import type { AnswerKey } from "./answer-key";
import type { Findings } from "./findings";
import { isTiny, type PrintingHabit, type Run } from "./run";
import type { Runner } from "./runner";

const fact = (text: string): Note => ({ kind: "fact", text });
const cause = (text: string): Note => ({ kind: "cause", text });
const atLine = ({ errorLine }: Run): string => (errorLine === undefined ? "" : `, at line ${errorLine}`);

/** A note as it is printed. */
export function sentenceOf(note: Note): string {
  if (note.kind === "advice") return `${note.text}, add --${note.option}${note.value ? ` ${note.value}` : ""}.`;
  if (note.isRival) return `Or: ${note.text}`;
  return note.kind === "rule" ? `Rule: ${note.text}` : note.text;
}

/** How a failed run ended, or how its output differs, and what else its runner knows. */
export function whatHappened({ runs, statementKey }: Findings, run: Run, isHabit: boolean): Note[] {
  const { runner, timeout } = runs.launcher;
  const fromRunner = [...(runner.notes ?? []), ...(run.notes ?? [])].filter(({ kind }) => kind !== "cause");
  const call = run.earlierCall === run.input ? "on the same input" : "on another input";
  const earlier = fact(`This is the function's second call. The first was ${call}, and the file was loaded only once.`);
  return [
    ...(run.earlierCall ? [earlier] : []),
    ...(isHabit ? [] : describeRun(run, statementKey, timeout)),
    ...fromRunner,
  ];
}

function describeRun(run: Run, statement: AnswerKey, timeout: number): Note[] {
  if (run.fault === "crash") return [fact(`The program ended with ${run.exit}.`)];
  if (run.fault !== undefined) return [fact(describeStop(run, statement, timeout))];
  if (run.returnedNothing && !run.habit) return [fact("The function returned nothing.")];
  if (run.stdout.trim() === "") return [fact(`The program printed ${run.habit ? "no answer" : "nothing"}.`)];
  const { notes = [], advice } = statement.difference(run) ?? {};
  return [...notes.map(fact), ...(advice ? [advice] : [])];
}

/** On a large case, a program that prints or sleeps at each step may only be slow. So may any, in an online judge's test. */
function describeStop(run: Run, { kata }: AnswerKey, timeout: number): string {
  const stopped = `and was stopped${atLine(run)}`;
  const time = run.wasCutOff ? "" : ` after ${timeout / 1000} s`;
  if (run.wasWaiting)
    return `The program was still asleep or waiting${time}, ${stopped}. Remove any pause, and any wait for more input.`;
  const reason = run.fault === "output-limit" ? "printed far more than the answer holds" : `was still running${time}`;
  const guess =
    isTiny(run) && !kata.asOnlineJudge
      ? "It is probably in an endless loop."
      : "It may be in an endless loop, or only do too much for this case.";
  return `The program ${reason}, ${stopped}. ${guess}`;
}

/** The causes that have nothing to do with the game's rules. Where there is one, no rule is blamed. */
export function outsideCauses({ isConstant, runs, key }: Findings, run: Run): Note[] {
  const { runner } = runs.launcher;
  const causes = [...(runner.notes ?? []), ...(run.notes ?? [])].filter(({ kind }) => kind === "cause");
  if (causes.length > 0) return causes;
  if (isConstant) return [cause(CONSTANT), cause(runner.inputHint)];
  const endsBadly = (each: Run): boolean => each.fault === "time-out" || each.fault === "crash";
  if (!endsBadly(run) || !runs.all.every(endsBadly) || key.difference(run) !== undefined) return [];
  return [cause(`It printed the right answer before that. ${NO_WAIT}`)];
}

const CONSTANT = "The answer is the same for every input, as if the program did not use its input.";
const EXIT_0 = "A program that has answered must end with exit status 0, however the game went.";
const NO_WAIT = "If it then waits for a key or for more input, remove the wait: nothing comes after the case.";

/** The hints of a mistake and of its rivals, which no input tells from it. */
export function mistakeNotes(kind: "mistake" | "other-mistake", rivals: readonly Mistake[]): Note[] {
  return [...new Set(rivals.map(({ hint }) => hint))].map((hint, index) => ({
    kind,
    text: hint,
    ...(index > 0 && { isRival: true }),
  }));
}

/** @param isShown - Whether the report shows this run. If not, the sentence gives no figure from it. */
export function describeHabit(habit: PrintingHabit, runner: Runner, isShown: boolean): Note {
  return { kind: isShown ? "mistake" : "other-mistake", text: habitSentence(habit, runner, isShown) };
}

function habitSentence({ id, extra, outcome }: PrintingHabit, { debugPrint }: Runner, isShown: boolean): string {
  const toStderr = `print to standard error${debugPrint ? `, as in ${debugPrint}` : ""}`;
  const sample = quote(extra.find((line) => line.trim() !== "") ?? "");
  const count = (noun: string): string => (isShown ? plural(extra.length, noun) : `${noun}s`);
  switch (id) {
    case "printed-not-returned":
      return "The function prints its answer, and returns nothing. It must return the answer.";
    case "crash-after-answer":
      return `The program prints its answer, and then ends with ${outcome.exit}. ${outcome.stderr.trim() === "" ? EXIT_0 : NO_WAIT}`;
    case "prompt":
      return `The program prints ${sample} before its answer, on the same line. For a prompt or to debug, ${toStderr}.`;
    case "blank-lines":
      return `The program prints ${count("blank line")} besides its answer. The output must be only the answer.`;
    case "extra-lines":
      return `The program prints ${count("line")} besides its answer, such as ${sample}. For a prompt or to debug, ${toStderr}.`;
  }
}

const HABIT_DETAILS: Readonly<Record<PrintingHabit["id"], string>> = {
  "printed-not-returned": "the function prints it, and returns nothing",
  "crash-after-answer": "your program ends with an error after its answer",
  prompt: "a prompt or other text comes before it",
  "blank-lines": "there are extra blank lines",
  "extra-lines": "there are extra lines; print to standard error to debug",
};

/** A few words on how a run fails, for the list of checkpoints. They give no figure from its output. */
export function detailOf(run: Run, isHabit: boolean): string | undefined {
  if (isHabit) return run.habit && HABIT_DETAILS[run.habit.id];
  if (run.wasWaiting) return `your program sleeps or waits${atLine(run)}`;
  if (run.fault === "time-out") return `your program ${isTiny(run) ? "hangs" : "takes too long"}${atLine(run)}`;
  if (run.fault === "output-limit") return "your program prints too much";
  if (run.fault !== undefined) return "your program crashes";
  return run.stdout.trim() === "" ? `your program prints ${run.habit ? "no answer" : "nothing"}` : undefined;
}

export function flakyNotes(run: Run, again: Run): Note[] {
  const ending = ({ fault, exit }: Run): string =>
    fault === undefined ? "gave an answer" : fault === "crash" ? `ended with ${exit}` : "had to be stopped";
  return [
    "The same input gave different results in two runs, each made alone.",
    ...(run.fault === again.fault ? [] : [`The first run ${ending(run)}, and the second ${ending(again)}.`]),
    "Look for random numbers, the clock, a variable with no initial value, or a file left by an earlier run.",
  ].map(fact);
}
