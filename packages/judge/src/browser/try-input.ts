import { attempt, type InputError, isInputError, plural, printable } from "@games/core-text";
import { type Difference, formatExcerpt, type Kata, outputLines, type Sample } from "@games/core-text/check";
import type { StyledLine } from "@games/core-text/explain";
import { type Section, VERDICTS } from "../core";
import { describeHabit } from "../core/notes";
import { separateHabit } from "../core/printing";
import type { Run } from "../core/run";
import { limitsFor, type Runner, wasStopped } from "../core/runner";
import type { Feedback } from "./page-judge";
import { TIMEOUT } from "./timeout";

/** A text that a learner wants to run their code on. */
export interface InputToTry {
  readonly text: string;
  /** The game's way to write a text's cases as its statement says. It throws an `InputError` if it cannot. */
  statedCases(text: string): string[];
}

/** What one run shows about a program. If it is neither right nor wrong, `isRight` is undefined. */
interface Verdict {
  readonly headline: string;
  readonly isRight: boolean | undefined;
  readonly sentences: readonly string[];
}

const SHOWN_CHARACTERS = 100_000;
/** For a run that only shows a program's format. It is not worth a long wait. */
const SAMPLE_TIMEOUT = 500;
const NEVER_ABORTED = new AbortController().signal;

/**
 * Runs a program on the first case of a text, and shows all that it printed beside the right answer. A right
 * program may count on the statement, so it never gets an input in any other form.
 */
export async function tryInput(
  kata: Kata,
  { text, statedCases }: InputToTry,
  startRunner: () => Promise<Runner>,
): Promise<Feedback> {
  const cases = attempt(() => statedCases(text));
  if (isInputError(cases)) return refusal(text, cases);
  const [input = text] = cases;
  const runner = await startRunner();
  const outcome = await runner.run(input, limitsFor(kata, input, TIMEOUT), NEVER_ABORTED);
  const run = separateHabit(kata, { ...outcome, input, wasAlone: true, wasCutOff: false });
  const { headline, isRight, sentences } = verdictOn(await readerFor(kata, runner, run), run);
  const causes = [...(runner.notes ?? []), ...(outcome.notes ?? [])].filter(({ kind }) => kind === "cause");
  const notes = [...(run.habit ? [describeHabit(run.habit, runner, true)] : []), ...causes];
  const isRewritten = input.trimEnd() !== text.trimEnd();
  const sections: Section[] = [
    { title: "What happened", sentences: [...sentences, ...notes.map((note) => note.text)] },
    { title: "Your output", lines: linesOf(outcome.stdout || "(nothing)") },
    { title: "The right answer", lines: linesOf(kata.answer(input)) },
    { title: "Your log", lines: linesOf(outcome.stderr) },
    { title: "The input that your code got, in the statement's form", lines: linesOf(isRewritten ? input : "") },
  ];
  const description = {
    headline,
    remark: cases.length > 1 ? `The input has ${plural(cases.length, "case")}. This is the first.` : undefined,
    sections: sections.filter(({ sentences, lines }) => (sentences ?? lines)?.length),
  };
  return { description, isRight, errorLine: outcome.errorLine };
}

function refusal(text: string, { message, line, column = 1, hint }: InputError): Feedback {
  const at = line === undefined ? undefined : { line, column };
  const problem = `${at ? `Line ${line}: ${message}` : message.replace(/^./, (first) => first.toUpperCase())}.`;
  const sections = [
    { title: "What is wrong with it", sentences: hint === undefined ? [problem] : [problem, hint] },
    ...(at ? [{ title: "Where", lines: formatExcerpt(text, { kind: "content", at }, 2) }] : []),
  ];
  const description = { headline: "This input cannot be used.", remark: "Your code was not run.", sections };
  return { description, isRight: undefined, errorLine: undefined };
}

/**
 * Where a kata fixes no format, one output may not show which numbers are the answer: `Lives: 0` could be the lives left.
 * The kata then learns the format as it does in a check, from the checkpoints' cases.
 */
async function readerFor(kata: Kata, runner: Runner, { input, stdout, fault }: Run): Promise<Kata> {
  if (kata.output?.adapt === undefined || fault !== undefined) return kata;
  const kind = kata.compare(input, stdout)?.kind;
  if (kind !== "unreadable" && kind !== "incomplete") return kata;
  const samples: Sample[] = [];
  for (const each of new Set(kata.checkpoints?.flatMap(({ cases }) => cases))) {
    const outcome = await runner.run(each, limitsFor(kata, each, SAMPLE_TIMEOUT), NEVER_ABORTED);
    if (wasStopped(outcome)) break;
    if (outcome.fault === undefined) samples.push({ input: each, output: outcome.stdout });
  }
  return kata.output.adapt([...samples, { input, output: stdout }]);
}

function verdictOn(kata: Kata, { input, stdout: output, fault, habit }: Run): Verdict {
  if (fault !== undefined) return { headline: `${VERDICTS[fault]}.`, isRight: false, sentences: [] };
  const difference = kata.compare(input, output);
  if (difference !== undefined) return describeDifference(difference, habit === undefined);
  const taken = kata.output?.describe?.(output);
  const sentences = taken === undefined ? [] : [taken];
  if (habit === undefined) return { headline: "Your output is right for this input.", isRight: true, sentences };
  return { headline: "Your answer is right, but Run will not accept it like this.", isRight: false, sentences };
}

/** @param isWholeOutput - Whether the answer is all that was printed. If not, its lines are not those that are shown. */
function describeDifference({ kind, at, notes: sentences }: Difference, isWholeOutput: boolean): Verdict {
  if (kind === "unreadable")
    return { headline: "No answer can be read from your output.", isRight: undefined, sentences };
  if (kind === "incomplete")
    return { headline: "A part of your answer cannot be found.", isRight: undefined, sentences };
  const place = at && isWholeOutput ? `, first at line ${at.line}, character ${at.column}` : "";
  return { headline: `Your answer is wrong${place}.`, isRight: false, sentences };
}

function linesOf(text: string): StyledLine[] {
  const shown = text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}\n(and more)` : text;
  return outputLines(shown).map((line) => [printable(line.replaceAll("\t", "    "))]);
}
