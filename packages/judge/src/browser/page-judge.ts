import { attempt, errorFormatter, isInputError, plural, printable } from "@games/core-text";
import { type Kata, outputLines } from "@games/core-text/check";
import type { StyledLine } from "@games/core-text/explain";
import { type Description, describeReport, judge, type Outcome, type Report, VERDICTS } from "../core";
import { limitsFor } from "../core/runner";
import { type Setup, setUp } from "../setup/set-up";
import type { TrialOutcome } from "../setup/trial";
import { type RunRequest, TIMEOUT } from "./messages";
import { type PageSource, runnable } from "./runnable";

/** The page's side of a check. It owns the interpreters, and stops a check by refusing a job. */
export interface Client {
  run(job: RunRequest): Promise<TrialOutcome>;
  onProgress(progress: string): void;
  onCheckpointPassed(id: string): void;
}

/** How a source did in a check or on one input, in words. */
export interface Feedback {
  readonly description: Description;
  /** Whether it is right, if that is known. */
  readonly isRight: boolean | undefined;
  readonly errorLine: number | undefined;
}

const NEVER_ABORTED = new AbortController().signal;
const SHOWN_CHARACTERS = 100_000;

function prepare(kata: Kata, source: PageSource, client: Client): Promise<Setup> {
  const program = runnable(kata, source, (job) => client.run(job));
  return setUp(kata, program, { timeout: TIMEOUT, signal: NEVER_ABORTED });
}

/** Checks a source. The page shows our own statement, so only that reading passes. */
export async function checkSource(
  kata: Kata,
  source: PageSource,
  client: Client,
): Promise<Feedback & { report: Report }> {
  const { runner, surprise } = await prepare(kata, source, client);
  const onProgress = (progress: string): void => client.onProgress(progress);
  const onCheckpointPassed = (id: string): void => client.onCheckpointPassed(id);
  const judged = await judge(kata, runner, { strict: true, timeout: TIMEOUT, onProgress, onCheckpointPassed });
  const report = { ...judged, setup: surprise === undefined ? undefined : [surprise] };
  return { report, description: describeReport(report), isRight: report.passed, errorLine: report.failure?.errorLine };
}

/** Runs a source once, on the first case of a text, and shows all that it printed beside the right answer. */
export async function tryInput(kata: Kata, source: PageSource, text: string, client: Client): Promise<Feedback> {
  const cases = attempt(() => kata.cases(text));
  if (isInputError(cases)) {
    const sections = [{ title: "What is wrong with it", lines: linesOf(errorFormatter("input", text)(cases)) }];
    return { description: { headline: "This input cannot be used.", sections }, isRight: false, errorLine: undefined };
  }
  const [input = text] = cases;
  const expected = kata.answer(input);
  const { runner } = await prepare(kata, source, client);
  const outcome = await runner.run(input, limitsFor(kata, input, TIMEOUT), NEVER_ABORTED);
  const { headline, isRight } = verdictOn(kata, input, outcome);
  const remark = cases.length > 1 ? `The input has ${plural(cases.length, "case")}. This is the first.` : undefined;
  const causes = [...(runner.notes ?? []), ...(outcome.notes ?? [])].filter((note) => note.kind === "cause");
  const sections = [
    { title: "Your output", lines: linesOf(outcome.stdout || "(nothing)") },
    { title: "The right answer", lines: linesOf(expected) },
    ...(outcome.stderr === "" ? [] : [{ title: "Your log", lines: linesOf(outcome.stderr) }]),
    ...(causes.length === 0 ? [] : [{ title: "Note", sentences: causes.map((note) => note.text) }]),
  ];
  return { description: { headline, remark, sections }, isRight, errorLine: outcome.errorLine };
}

function verdictOn(kata: Kata, input: string, outcome: Outcome): { headline: string; isRight: boolean | undefined } {
  if (outcome.fault !== undefined) return { headline: `${VERDICTS[outcome.fault]}.`, isRight: false };
  // If the kata accepts any format, one output is not enough to tell which of its numbers are the answer.
  if (kata.output?.adapt !== undefined) return { headline: "Compare the numbers.", isRight: undefined };
  const difference = kata.compare(input, outcome.stdout);
  if (difference === undefined) return { headline: "Your output is right for this input.", isRight: true };
  const { line, column } = difference.at ?? {};
  const place = line === undefined ? "" : `, first at line ${line}, character ${column}`;
  return { headline: `Your output differs${place}.`, isRight: false };
}

function linesOf(text: string): StyledLine[] {
  const shown = text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}\n(and more)` : text;
  return outputLines(shown).map((line) => [printable(line.replaceAll("\t", "    "))]);
}
