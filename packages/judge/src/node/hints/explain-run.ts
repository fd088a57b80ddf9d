import { sep } from "node:path";
import { pathToFileURL } from "node:url";
import type { Outcome } from "../../core/runner";
import { type Circumstances, isRight, SEARCHED } from "./circumstances";
import { missesFile } from "./missing-file";

/** What a program that wants more input says when there is none, and no terminal. */
const NO_MORE_INPUT =
  /EOFError|NoSuchElementException|EndOfStream|Cannot read keys|\/dev\/tty|setRawMode|Inappropriate ioctl/;
const ASKS_FOR_KEY = /\b(press|hit|any key|again\?)/i;

/** Adds hints about causes outside the game's rules, and takes the private copy's path out of error messages. */
export function explainRun<Result extends Outcome>(outcome: Result, circumstances: Circumstances): Result {
  const { folder, root, habits, isCall } = circumstances;
  const hint = isCall
    ? printsInsteadOfReturning(outcome, circumstances)
    : (waitsAfterAnswer(outcome, circumstances) ??
      missesFile(outcome, circumstances) ??
      promptsFirst(outcome, circumstances));
  const hints = [...(hint === undefined ? [] : [hint]), ...(habits?.warnings ?? [])];
  const prefixes = root === undefined ? [] : [`${pathToFileURL(folder)}/`, folder + sep];
  const stderr = prefixes.reduce((text, prefix) => text.replaceAll(prefix, ""), outcome.stderr);
  return { ...outcome, stderr, hints: hints.length > 0 ? hints : undefined };
}

/** The judge itself notices a wait after an output that is right. This is for one that a prompt has made wrong. */
function waitsAfterAnswer({ fault, stdout, stderr }: Outcome, { kata, input }: Circumstances): string | undefined {
  const ranOutOfInput = fault === "crash" && NO_MORE_INPUT.test(stderr);
  if (!ranOutOfInput && !ASKS_FOR_KEY.test(stdout.slice(0, SEARCHED))) return undefined;
  const answer = kata.answer(input).trimEnd();
  const rest = stdout.slice(answer.length, answer.length + SEARCHED);
  if (!stdout.startsWith(answer) || !/^\s/.test(rest) || isRight(kata, input, stdout)) return undefined;
  if (!ranOutOfInput && !ASKS_FOR_KEY.test(rest)) return undefined;
  return "The program prints the right answer, and then waits for a key or for more input. Remove that: nothing comes after the case.";
}

function promptsFirst({ fault, stdout }: Outcome, { kata, input }: Circumstances): string | undefined {
  const prompt = /^.{0,80}?\b(enter|input|type|paste)\b.{0,80}?[:?>]/i.exec(stdout)?.[0];
  if (fault !== undefined || prompt === undefined || isRight(kata, input, stdout)) return undefined;
  const [output, answer] = [stdout.trimEnd(), kata.answer(input).trimEnd()];
  if (!output.endsWith(answer) || !/[:?>]\s*$/.test(output.slice(0, -answer.length).slice(-100))) return undefined;
  return "The program prints the right answer, but a prompt before it. Remove the prompt, or print it to standard error.";
}

function printsInsteadOfReturning({ stdout, stderr }: Outcome, { kata, input }: Circumstances): string | undefined {
  if (!/^(undefined|None)\n$/.test(stdout) || !isRight(kata, input, stderr.trimEnd().split("\n").at(-1) ?? "")) return;
  return "The function prints the right answer, but returns nothing. It must return the answer.";
}
