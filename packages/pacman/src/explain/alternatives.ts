import { attempt, type InputError } from "@games/core-text";
import { play, type Result } from "../rules/game";
import { createRules, READINGS, type Reading, type RuleOptions } from "../rules/readings";
import type { Sequence } from "../rules/sequence";

/** What a sequence gives with one reading changed. */
export interface Alternative {
  readonly reading: Reading;
  readonly value: string;
  /** The option as the command line spells it, such as `--game-over never`. */
  readonly flag: string;
  /** Whether this is the value in force already. */
  readonly chosen: boolean;
  /** The totals, or the error if the score would be too large. */
  readonly result: Result | InputError;
}

const NAMES = Object.keys(READINGS) as Reading[];

/** The result for every value of every reading, with the other options as they are given. */
export function alternatives(sequence: Sequence, options: RuleOptions = {}): Alternative[] {
  return NAMES.flatMap((reading) =>
    READINGS[reading].map((value) => ({
      reading,
      value,
      flag: `${flagOf(reading)} ${value}`,
      chosen: value === (options[reading] ?? READINGS[reading][0]),
      result: attempt(() => play(sequence, createRules({ ...options, [reading]: value }))),
    })),
  );
}

/** Every combination of readings, those nearest the default first. Each names only what it changes. */
export function allReadings(): RuleOptions[] {
  const extend = (sofar: RuleOptions[], reading: Reading): RuleOptions[] => [
    ...sofar,
    ...READINGS[reading].slice(1).flatMap((value) => sofar.map((options) => ({ ...options, [reading]: value }))),
  ];
  return NAMES.reduce(extend, [{}]).sort((a, b) => Object.keys(a).length - Object.keys(b).length);
}

/** Options as the command line spells them, with every reading stated. */
export function formatOptions(options: RuleOptions): string {
  const readings = NAMES.map((name) => `${flagOf(name)} ${options[name] ?? READINGS[name][0]}`);
  const start = (["points", "lives"] as const).filter((name) => options[name] !== undefined);
  return [...readings, ...start.map((name) => `${flagOf(name)} ${options[name]}`)].join(" ");
}

/** An option's name on the command line: `--game-over` for `gameOver`. */
function flagOf(option: string): string {
  return `--${option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}
