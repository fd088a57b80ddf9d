/** The two totals that the kata asks for. */
export type Total = "points" | "livesGained";

/** A total as a program reported it. */
export interface Reported {
  readonly value: number;
  /** Where it was found, such as `the number labelled "score"`, unless its label is the kata's own. */
  readonly source?: string | undefined;
  /** Whether its label clearly names this total. */
  readonly isNamed?: boolean | undefined;
}

/** What could be read from a program's output. */
export interface Totals {
  readonly points?: Reported | undefined;
  readonly livesGained?: Reported | undefined;
  /** A number of lives that is not the lives gained. */
  readonly livesLeft?: Reported | undefined;
}

export type OutputReader = (output: string) => Totals;

/** The numbers that a program is expected to print. */
export interface Values {
  readonly points: number;
  readonly livesGained?: number | undefined;
  readonly livesLeft?: number | undefined;
}

/** Expected numbers as text. With the lives gained, this is the kata's own format. */
export function formatTotals({ points, livesGained, livesLeft }: Values): string {
  const lives = livesGained ?? livesLeft;
  const label = livesGained === undefined ? "Lives left" : "Lives gained";
  return `Total points: ${points}\n${lives === undefined ? "" : `${label}: ${lives}\n`}`;
}

/** The inverse of `formatTotals`. */
export function parseTotals(text: string): Values | undefined {
  const match = /^Total points: (-?\d+)\n(?:Lives gained: (-?\d+)\n|Lives left: (\d+)\n)?$/.exec(text);
  const [, points, livesGained, livesLeft] = Array.from(match ?? [], (group) => (group ? Number(group) : undefined));
  return points === undefined ? undefined : { points, livesGained, livesLeft };
}
