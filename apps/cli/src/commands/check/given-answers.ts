import { printable } from "@games/core-text";
import { type CompareOptions, compareText, type Difference, type Kata } from "@games/core-text/check";
import { asStop } from "../../io/errors";
import { type NamedInput, readInput } from "../../io/input";
import type { Io } from "../../io/io";
import { answerFiles, type OwnCases } from "./own-cases";

/** Compares an answer with ours for a whole input file, which may hold several cases. */
export type FileComparison = (input: string, answer: string) => Difference | undefined;

/** Our games answer a whole file at once, which reads a level that many cases share only once. */
export function compareWhole(kata: Kata, options: CompareOptions): FileComparison {
  return (input, answer) => kata.compare(input, answer, options);
}

/** A user's kata may only be able to answer one case at a time. */
export function compareByCase(kata: Kata, options: CompareOptions): FileComparison {
  return (input, answer) => {
    const cases = kata.cases(input);
    if (cases.length === 1) return kata.compare(cases[0] as string, answer, options);
    const ours = cases.map((each) => kata.answer(each).replace(/\n?$/, "\n"));
    return compareText(ours.join(""), answer, options);
  };
}

/** Warns about each answer file beside an input that does not agree with our answer. */
export async function warnAboutAnswers({ files }: OwnCases, compare: FileComparison, io: Io): Promise<void> {
  for (const { source: input } of files) {
    for (const path of answerFiles(input.name)) {
      const answer = await readInput(path, io).catch((error) => void io.stderr.write(asStop(error).message));
      const difference = answer && compare(input.text, answer.text);
      if (difference !== undefined) io.stderr.write(warning(path, input, difference));
    }
  }
}

function warning(path: string, input: NamedInput, { kind, at }: Difference): string {
  const place = printable(path) + (at === undefined ? "" : `:${at.line}:${at.column}`);
  const ours = `our answer to ${printable(input.name)}`;
  const problem =
    kind === "trailing-space"
      ? `this differs from ${ours} in trailing spaces alone`
      : `this disagrees with ${ours}, so one of the two is wrong`;
  return `${place}: warning: ${problem}. The check uses ours.\n`;
}
