// Pac-Man's grid: each way of printing with each set of faults. The truth is known, so false statements can be counted.
import { Random } from "@games/core-text/random";
import { judge, type Report, type Runner } from "@games/judge/core";
import { kata } from "@games/pacman/check";
import { FAULTS, type Fault } from "./faults";
import { play, RIGHT, type Settings } from "./program";
import { STYLES, type Style } from "./styles";

export interface Cell {
  readonly style: Style;
  readonly faults: readonly Fault[];
}

export interface CellResult extends Cell {
  /** A wrong verdict, a named mistake that the program does not have, or a failed topic whose rules it keeps. */
  readonly falseStatements: readonly string[];
  /** The faults that the report names. A tie that includes one names it. */
  readonly named: readonly Fault[];
  /** The faults that it can be expected to name: both totals are printed, and the fault does not hide which is which. */
  readonly nameable: readonly Fault[];
}

/** Two faults make a pair if they change different things. */
const PAIRS = FAULTS.flatMap((one, index) =>
  FAULTS.slice(0, index).flatMap((other) =>
    Object.keys(one.change).some((key) => key in other.change) ? [] : [[other, one]],
  ),
);
const cellsOf = (sets: readonly Fault[][]): Cell[] =>
  STYLES.flatMap((style) => sets.map((faults) => ({ style, faults })));

export const GRID: Readonly<Record<"none" | "one" | "two", readonly Cell[]>> = {
  none: cellsOf([[]]),
  one: cellsOf(FAULTS.map((fault) => [fault])),
  two: cellsOf(PAIRS),
};

/** A seeded sample. */
export function sampleOf(cells: readonly Cell[], count: number): Cell[] {
  const [left, random] = [[...cells], new Random(1)];
  return Array.from({ length: count }, () => left.splice(random.int(0, left.length - 1), 1)).flat();
}

const PACMAN = kata();
const KNOWN = PACMAN.diagnostics?.mistakes() ?? [];

export async function measureCell({ style, faults }: Cell): Promise<CellResult> {
  const settings: Settings = Object.assign({}, RIGHT, ...faults.map(({ change }) => change));
  const runner: Runner = {
    jobs: 1,
    inputHint: "",
    run: async (input) => ({
      fault: undefined,
      exit: "",
      stdout: style.print(play(input, settings)),
      stderr: "",
      milliseconds: 0,
    }),
  };
  const report = await judge(PACMAN, runner, { count: 20 });
  const ties = tiesOf(report);
  const isIn = (tie: readonly string[], says: RegExp | undefined): boolean => tie.some((text) => says?.test(text));
  const isTrue = (tie: readonly string[]): boolean =>
    isIn(tie, style.flaw) || faults.some(({ says }) => isIn(tie, says));
  // The checkpoint that fails for a tie may belong to either of its mistakes.
  const tied = KNOWN.filter(({ hint }) => ties.some((tie) => tie.length > 1 && tie.includes(hint) && isTrue(tie)));
  const topics = ["format", style.topic, ...[...faults, ...tied].map(({ topic }) => topic)];
  const failed = report.checkpoints.filter(({ status }) => status === "failed");
  return {
    style,
    faults,
    falseStatements: [
      ...(report.passed === (faults.length === 0 && !style.flaw) ? [] : [report.passed ? "it passes" : "it fails"]),
      ...ties.filter((tie) => !isTrue(tie)).map((tie) => tie.join(" Or: ")),
      ...failed.filter(({ topic }) => !topics.includes(topic)).map(({ id }) => `${id} fails`),
    ],
    named: faults.filter(({ says }) => ties.some((tie) => isIn(tie, says))),
    nameable: style.flaw ? [] : faults.filter(({ hidesLives }) => !(hidesLives && style.isUnlabelled)),
  };
}

/** The sentences of the named mistakes, with those that are named together in one list. */
function tiesOf({ failure }: Report): string[][] {
  const ties: string[][] = [];
  for (const note of failure?.notes ?? []) {
    if (note.kind !== "mistake" && note.kind !== "other-mistake") continue;
    if (note.isRival) ties.at(-1)?.push(note.text);
    else ties.push([note.text]);
  }
  return ties;
}

export function describeCell({ style, faults }: Cell): string {
  return [style.name, ...faults.map(({ name }) => name)].join(" + ");
}
