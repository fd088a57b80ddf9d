// How often the judge names the right rule: [--verbose] [GAME [SOLUTION] | grid]. docs/performance.md gives the method.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import type { Kata } from "@games/core-text/check";
import { kata as hoverboards } from "@games/hoverboards/check";
import { kata as pacman } from "@games/pacman/check";
import { kata as platform } from "@games/platform/check";
import { measureGrid } from "./grid/main";
import { type Finding, measure } from "./measure";
import { percent, printTable } from "./table";

const KATAS: Readonly<Record<string, Kata>> = { platform: platform(), hoverboards: hoverboards(), pacman: pacman() };

/** A column of a table: the share of findings that pass a test, and the bounds on it. */
type Column = readonly [title: string, test: (finding: Finding) => boolean, least: number, most?: number];

const is =
  (wanted: Finding["result"]) =>
  (finding: Finding): boolean =>
    finding.result === wanted;
const isCaught = ({ result }: Finding): boolean => result !== "missed";
const TABLES: Readonly<Record<"singles" | "pairs", readonly Column[]>> = {
  singles: [
    ["Caught", isCaught, 99],
    ["Right topic", is("right"), 90],
    ["A tie", is("tie"), 0],
    ["Wrong topic", is("wrong"), 0, 3],
  ],
  pairs: [
    ["Caught", isCaught, 100],
    ["Topic is one of the two", is("right"), 95],
    ["No other topic fails", ({ isContained }) => isContained, 90],
  ],
};

const shareOf = (findings: readonly Finding[], [, test]: Column): number =>
  (100 * findings.filter(test).length) / findings.length;

/** Prints a table, and returns whether its last row is within the bounds. */
function report(columns: readonly Column[], byGame: readonly (readonly [string, Finding[]])[]): boolean {
  const all = byGame.flatMap(([, findings]) => findings);
  printTable(
    ["Game", "Programs", ...columns.map(([title]) => title)],
    [...byGame, ["all", all] as const].map(([name, findings]) => [
      name,
      findings.length,
      ...columns.map((column) => percent(shareOf(findings, column))),
    ]),
  );
  return columns.every((column) => shareOf(all, column) >= column[2] && shareOf(all, column) <= (column[3] ?? 100));
}

function printDetails({ faults, result, report: { failure, checkpoints, score } }: Finding): void {
  const failed = checkpoints.filter(({ status }) => status === "failed").map(({ id }) => id);
  const made = faults.map(({ topic, description }) => `${topic}, line ${description}`).join(" and ");
  console.error(
    `${result}: ${made}. Found ${failure?.topic} (${failure?.verdict}; ${failed}; ${failure?.mistakes}), score ${score}`,
  );
}

async function measureMutants(only: string | undefined, file: string | undefined, verbose: boolean): Promise<boolean> {
  const measured: (readonly [string, Awaited<ReturnType<typeof measure>>])[] = [];
  for (const [game, kata] of Object.entries(KATAS).filter(([name]) => name === (only ?? name))) {
    const solution = readFileSync(file ?? new URL(`../../solutions/${game}.cjs`, import.meta.url), "utf8");
    const { singles, pairs } = await measure(kata, solution);
    if (verbose) for (const finding of [...singles, ...pairs]) printDetails(finding);
    measured.push([game, { singles, pairs }]);
  }
  const byGame = (kind: "singles" | "pairs"): [string, Finding[]][] =>
    measured.map(([game, findings]) => [game, findings[kind]]);
  return [report(TABLES.singles, byGame("singles")), report(TABLES.pairs, byGame("pairs"))].every(Boolean);
}

const { values, positionals } = parseArgs({ options: { verbose: { type: "boolean" } }, allowPositionals: true });
const [only, file] = positionals;
const verbose = values.verbose === true;
const passes = [
  only === "grid" || (await measureMutants(only, file, verbose)),
  (only ?? "grid") !== "grid" || (await measureGrid(verbose)),
];
process.exitCode = passes.every(Boolean) ? 0 : 1;
