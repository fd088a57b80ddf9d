import { attempt, type InputError } from "@games/core-text";
import { checkSequence, createRules } from "../notation/arguments";
import { play } from "../notation/play";
import type { Sequence } from "../notation/sequence";
import type { Result } from "../rules/game";
import { READINGS, type Reading, type RuleOptions } from "../rules/readings";
import { chosenValue, formatFlag, READING_NAMES, type Wording, wordingOf } from "./readings";

/** What a sequence gives with one reading changed, and the words that explain that reading. */
export interface Alternative extends Wording {
  readonly reading: Reading;
  readonly value: string;
  /** The option as the command line spells it, such as `--game-over never`. */
  readonly flag: string;
  /** Whether this is the value in force already. */
  readonly chosen: boolean;
  readonly isDefault: boolean;
  /** The totals, or the error if the score would be too large. */
  readonly result: Result | InputError;
}

/** The result for every value of every reading, with the other options as they are given. */
export function alternatives(sequence: Sequence, options: RuleOptions = {}): Alternative[] {
  // Check the arguments here. Inside `attempt`, their errors would be shown as a score that is too large.
  checkSequence(sequence);
  createRules(options);
  return READING_NAMES.flatMap((reading) =>
    READINGS[reading].map((value) => ({
      reading,
      value,
      flag: formatFlag(reading, value),
      ...wordingOf(reading, { [reading]: value }),
      isDefault: value === chosenValue(reading, {}),
      chosen: value === chosenValue(reading, options),
      result: attempt(() => play(sequence, createRules({ ...options, [reading]: value }))),
    })),
  );
}
