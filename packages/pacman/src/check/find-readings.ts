import { attempt, isInputError } from "@games/core-text";
import { allReadings } from "../explain/readings";
import { createRules } from "../notation/arguments";
import { parseSequence } from "../notation/parse";
import { play } from "../notation/play";
import type { RuleOptions } from "../rules/readings";
import { matches } from "./diagnose";
import { learnReader } from "./output/learn";

/**
 * The readings under which an output is right for an input. The points alone are enough. Each reading names only the
 * options that it needs to change from the default, so `[{}]` means that the default fits, and `[]` that none does.
 *
 * @param start - The starting points and lives. Its other options are ignored.
 * @throws InputError for the first fault in the input.
 */
export function findReadings(input: string, output: string, start: RuleOptions = {}): RuleOptions[] {
  const sequence = parseSequence(input);
  const { points, lives } = createRules(start);
  const played = allReadings().flatMap((options) => {
    const result = attempt(() => play(sequence, createRules({ ...options, points, lives })));
    return isInputError(result) ? [] : [{ options, result }];
  });
  const totals = learnReader([{ output, results: played.map(({ result }) => result) }])(output);
  const fitting = played.filter(({ result }) => matches(result, totals)).map(({ options }) => options);
  const includes = (options: RuleOptions, fewer: RuleOptions): boolean =>
    Object.entries(fewer).every(([name, value]) => options[name as keyof RuleOptions] === value);
  return fitting.filter((options) => !fitting.some((other) => other !== options && includes(options, other)));
}
