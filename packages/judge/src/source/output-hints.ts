import type { Kata } from "@games/core-text/check";
import type { Outcome } from "../core/runner";

/** How many characters of an output are searched for clues. */
export const SEARCHED = 20_000;

/** What a program that wants more input says when there is none, and no terminal. */
const NO_MORE_INPUT =
  /EOFError|NoSuchElementException|EndOfStream|Cannot read keys|\/dev\/tty|setRawMode|Inappropriate ioctl/;
const ASKS_FOR_KEY = /\b(press|hit|any key|again\?)/i;

/** Whether an output is right under any reading of the rules. */
export function isRight(kata: Kata, input: string, output: string): boolean {
  return kata.readings.some((reading) => kata.compare(input, output, { reading }) === undefined);
}

export function returnedNothing({ stdout }: Outcome): boolean {
  return /^(undefined|None)\n$/.test(stdout);
}

/** Adds sentences to an outcome's hints. */
export function withHints(outcome: Outcome, ...more: readonly (string | undefined)[]): Outcome {
  const hints = [...(outcome.hints ?? []), ...more].filter((hint) => hint !== undefined);
  return hints.length === 0 ? outcome : { ...outcome, hints };
}

/** Adds a hint if a whole program's answer is right, and only a prompt or a wait spoils it. */
export function explainOutput(kata: Kata, input: string, outcome: Outcome): Outcome {
  return withHints(outcome, waitsAfterAnswer(kata, input, outcome) ?? promptsFirst(kata, input, outcome));
}

/** Adds a hint if a function prints its answer, and does not return it. */
export function explainCall(kata: Kata, input: string, outcome: Outcome): Outcome {
  const lastLogged = outcome.stderr.trimEnd().split("\n").at(-1) ?? "";
  if (!returnedNothing(outcome) || !isRight(kata, input, lastLogged)) return outcome;
  return withHints(outcome, "The function prints the right answer, but returns nothing. It must return the answer.");
}

/** The judge itself notices a wait after an output that is right. This is for one that a prompt has made wrong. */
function waitsAfterAnswer(kata: Kata, input: string, { fault, stdout, stderr }: Outcome): string | undefined {
  const ranOutOfInput = fault === "crash" && NO_MORE_INPUT.test(stderr);
  if (!ranOutOfInput && !ASKS_FOR_KEY.test(stdout.slice(0, SEARCHED))) return undefined;
  const answer = kata.answer(input).trimEnd();
  const rest = stdout.slice(answer.length, answer.length + SEARCHED);
  if (!stdout.startsWith(answer) || !/^\s/.test(rest) || isRight(kata, input, stdout)) return undefined;
  if (!ranOutOfInput && !ASKS_FOR_KEY.test(rest)) return undefined;
  return "The program prints the right answer, and then waits for a key or for more input. Remove that: nothing comes after the case.";
}

function promptsFirst(kata: Kata, input: string, { fault, stdout }: Outcome): string | undefined {
  const prompt = /^.{0,80}?\b(enter|input|type|paste)\b.{0,80}?[:?>]/i.exec(stdout)?.[0];
  if (fault !== undefined || prompt === undefined || isRight(kata, input, stdout)) return undefined;
  const [output, answer] = [stdout.trimEnd(), kata.answer(input).trimEnd()];
  if (!output.endsWith(answer) || !/[:?>]\s*$/.test(output.slice(0, -answer.length).slice(-100))) return undefined;
  return "The program prints the right answer, but a prompt before it. Remove the prompt, or print it to standard error.";
}
