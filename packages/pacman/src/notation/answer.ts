import type { TextInput } from "@games/core-text";
import type { RuleOptions, Rules } from "../rules/readings";
import { rulesOf } from "./arguments";
import { formatResult } from "./format";
import { parseSequence } from "./parse";
import { play } from "./play";

/**
 * The kata's output for a whole input, under the default reading, another one, or rules of your own.
 *
 * @throws InputError for the first fault.
 */
export function answer(text: TextInput, rules?: Rules | RuleOptions): string {
  return formatResult(play(parseSequence(text), rulesOf(rules)));
}
