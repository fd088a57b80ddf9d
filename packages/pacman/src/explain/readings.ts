import { optionsOf, plural } from "@games/core-text";
import { createRules } from "../notation/arguments";
import { READINGS, type Reading, type RuleOptions } from "../rules/readings";

/** One value of one reading, in words. */
export interface Wording {
  /** A few words that complete the reading's title, such as "at 0 lives". */
  readonly label: string;
  /** The rule as a sentence. */
  readonly description: string;
  /** Whether the statement says otherwise, and is not merely unclear. */
  readonly contradictsStatement: boolean;
}

/** The question that each reading answers, as a short title. */
export const READING_TITLES: Readonly<Record<Reading, string>> = {
  gameOver: "Game over",
  ghostChain: "Ghosts after a lost life",
  fifthGhost: "Fifth ghost",
  extraLife: "Extra life",
};

const allowed = (label: string, description: string): Wording => ({ label, description, contradictsStatement: false });
const against = (label: string, description: string): Wording => ({ label, description, contradictsStatement: true });

const WORDINGS: { readonly [Name in Reading]: Record<NonNullable<RuleOptions[Name]>, Wording> } = {
  gameOver: {
    zero: allowed("at 0 lives", "The game ends when no life is left."),
    "below-zero": against("below 0 lives", "The game goes on with no lives left, and ends at the next loss."),
    never: against("never", "The game goes on to the last entity, even with no lives left."),
  },
  ghostChain: {
    keep: allowed("keep counting", "Losing a life does not break the succession of ghosts."),
    "reset-on-death": allowed("back to 200", "Losing a life starts a new succession of ghosts."),
  },
  fifthGhost: {
    cap: allowed("stays at 1600", "Every ghost after the fourth is worth 1600."),
    restart: allowed("back to 200", "After the fourth ghost, the succession starts again at 200."),
    double: against("keeps doubling", "Ghosts keep doubling past 1600, so the fifth is worth 3200."),
  },
  extraLife: {
    every: allowed("every 10,000", "A life is gained at every multiple of 10,000 points."),
    once: allowed("only once", "Only one life can be gained, at 10,000 points."),
  },
};

export const READING_NAMES = Object.keys(READINGS) as Reading[];

/** The value of a reading that is in force. */
export function chosenValue(reading: Reading, options: RuleOptions): string {
  return optionsOf(options)[reading] ?? (READINGS[reading][0] as string);
}

/** The words for the value of a reading that is in force. */
export function wordingOf(reading: Reading, options: RuleOptions): Wording {
  return (WORDINGS[reading] as Record<string, Wording>)[chosenValue(reading, options)] as Wording;
}

/**
 * How some options differ from the default rules, in words. It is empty for the default rules.
 *
 * @throws InputError `bad-option`
 */
export function describeOptions(options: RuleOptions = {}): Wording[] {
  const [{ points, lives }, stated] = [createRules(options), createRules()];
  const start = (amount: string): Wording => against(amount, `Pac-Man starts with ${amount}.`);
  const changed = READING_NAMES.filter((name) => chosenValue(name, options) !== chosenValue(name, {}));
  return [
    ...changed.map((name) => wordingOf(name, options)),
    ...(points === stated.points ? [] : [start(plural(points, "point"))]),
    ...(lives === stated.lives ? [] : [start(plural(lives, "life", "lives"))]),
  ];
}

/** Every combination of readings, those nearest the default first. Each names only what it changes. */
export function allReadings(): RuleOptions[] {
  const extend = (combinations: RuleOptions[], reading: Reading): RuleOptions[] => [
    ...combinations,
    ...READINGS[reading].slice(1).flatMap((value) => combinations.map((options) => ({ ...options, [reading]: value }))),
  ];
  return READING_NAMES.reduce(extend, [{}]).sort((a, b) => Object.keys(a).length - Object.keys(b).length);
}

/** An option as the command line spells it: `--game-over never` for `gameOver`. */
export function formatFlag(option: string, value: unknown): string {
  return `--${option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)} ${value}`;
}

/** Options as the command line spells them, with every reading stated. */
export function formatOptions(options: RuleOptions): string {
  const readings = READING_NAMES.map((name) => formatFlag(name, chosenValue(name, options)));
  const start = (["points", "lives"] as const).filter((name) => options[name] !== undefined);
  return [...readings, ...start.map((name) => formatFlag(name, options[name]))].join(" ");
}
