// How often the judge names the right rule: [--verbose] [GAME [SOLUTION]]. docs/check.md gives the method.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import type { Kata } from "@games/core-text/check";
import { kata as hoverboards } from "@games/hoverboards/check";
import { kata as pacman } from "@games/pacman/check";
import { kata as platform } from "@games/platform/check";
import { type Finding, measure } from "./measure";

const KATAS: Readonly<Record<string, Kata>> = { platform: platform(), hoverboards: hoverboards(), pacman: pacman() };
const REQUIRED = { caught: 99, right: 90, wrong: 3 };

/** Prints a row of the table, and returns whether it meets the requirements. */
function printRow(name: string, findings: readonly Finding[]): boolean {
  const share = (wanted: Finding["result"]): number =>
    (100 * findings.filter(({ result }) => result === wanted).length) / findings.length;
  const [caught, right, wrong] = [100 - share("missed"), share("right"), share("wrong")];
  console.log(
    `| ${name} | ${findings.length} | ${[caught, right, wrong].map((each) => `${each.toFixed(1)}%`).join(" | ")} |`,
  );
  return caught >= REQUIRED.caught && right >= REQUIRED.right && wrong <= REQUIRED.wrong;
}

function printDetails({ mutant, result, report: { failure, checkpoints } }: Finding): void {
  const failed = checkpoints.filter(({ status }) => status === "failed").map(({ id }) => id);
  const found = failure
    ? `${failure.topic ?? "none"} (${failure.verdict}; failed: ${failed.join(", ") || "none"})`
    : "nothing";
  console.error(`${result}: ${mutant.topic} taken for ${found}, line ${mutant.change}`);
}

const { values, positionals } = parseArgs({ options: { verbose: { type: "boolean" } }, allowPositionals: true });
const [only, file] = positionals;
const all: Finding[] = [];
console.log("| Game | Changes | Caught | Right topic | Wrong topic |\n| --- | --- | --- | --- | --- |");
for (const [game, kata] of Object.entries(KATAS).filter(([name]) => name === (only ?? name))) {
  const solution = readFileSync(file ?? new URL(`../../solutions/${game}.cjs`, import.meta.url), "utf8");
  const findings = await measure(kata, solution);
  if (values.verbose) for (const finding of findings) if (finding.result !== "right") printDetails(finding);
  printRow(game, findings);
  all.push(...findings);
}
process.exitCode = printRow("all", all) ? 0 : 1;
