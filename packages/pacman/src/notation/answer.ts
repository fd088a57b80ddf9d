import type { TextInput } from "@games/core-text";
import type { RuleOptions } from "../rules/readings";
import { createRules } from "./arguments";
import { formatResult } from "./format";
import { parseSequence } from "./parse";
import { play } from "./play";

/**
 * The kata's output for a whole input, under the default reading or another.
 *
 * @throws InputError for the first fault.
 */
export function answer(text: TextInput, options?: RuleOptions): string {
  return formatResult(play(parseSequence(text), createRules(options)));
}
