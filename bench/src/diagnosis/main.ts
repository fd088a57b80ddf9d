// How often the judge names the right rule: [--verbose] [GAME [SOLUTION]]. docs/check.md gives the method.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import type { Kata } from "@games/core-text/check";
import { kata as hoverboards } from "@games/hoverboards/check";
import { kata as pacman } from "@games/pacman/check";
import { kata as platform } from "@games/platform/check";
import { type Finding, measure } from "./measure";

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
const printRow = (cells: readonly unknown[]): void => console.log(`| ${cells.join(" | ")} |`);

/** Prints a table, and returns whether its last row is within the bounds. */
function printTable(columns: readonly Column[], byGame: readonly (readonly [string, Finding[]])[]): boolean {
  const all = byGame.flatMap(([, findings]) => findings);
  const titles = ["Game", "Programs", ...columns.map(([title]) => title)];
  printRow(titles);
  printRow(titles.map(() => "---"));
  for (const [name, findings] of [...byGame, ["all", all] as const]) {
    printRow([name, findings.length, ...columns.map((column) => `${shareOf(findings, column).toFixed(1)}%`)]);
  }
  console.log();
  return columns.every((column) => shareOf(all, column) >= column[2] && shareOf(all, column) <= (column[3] ?? 100));
}

function printDetails({ faults, result, report: { failure, checkpoints, score } }: Finding): void {
  const failed = checkpoints.filter(({ status }) => status === "failed").map(({ id }) => id);
  const made = faults.map(({ topic, description }) => `${topic}, line ${description}`).join(" and ");
  console.error(
    `${result}: ${made}. Found ${failure?.topic} (${failure?.verdict}; ${failed}; ${failure?.mistakes}), score ${score}`,
  );
}

const { values, positionals } = parseArgs({ options: { verbose: { type: "boolean" } }, allowPositionals: true });
const [only, file] = positionals;
const measured: (readonly [string, Awaited<ReturnType<typeof measure>>])[] = [];
for (const [game, kata] of Object.entries(KATAS).filter(([name]) => name === (only ?? name))) {
  const solution = readFileSync(file ?? new URL(`../../solutions/${game}.cjs`, import.meta.url), "utf8");
  const { singles, pairs } = await measure(kata, solution);
  if (values.verbose) for (const finding of [...singles, ...pairs]) printDetails(finding);
  measured.push([game, { singles, pairs }]);
}
const passes = (["singles", "pairs"] as const).map((kind) =>
  printTable(
    TABLES[kind],
    measured.map(([game, findings]) => [game, findings[kind]]),
  ),
);
process.exitCode = passes.every(Boolean) ? 0 : 1;
