// The benchmark's plain solutions, with changes made to their text, run in this process.
import { readFileSync } from "node:fs";
import { kata as hoverboards } from "@games/hoverboards/check";
import { judge } from "@games/judge/core";
import { kata as pacman } from "@games/pacman/check";
import { kata as platform } from "@games/platform/check";
import { scriptRunner } from "../../../bench/src/diagnosis/script-runner";
import { path } from "./games";

export const KATAS = { platform, hoverboards, pacman };

/** @param edits - Texts to find, each followed by its replacement. */
export function runnerWith(game, edits) {
  let source = readFileSync(path(`../../../bench/solutions/${game}.cjs`), "utf8");
  for (let index = 0; index < edits.length; index += 2) {
    if (!source.includes(edits[index])) throw new Error(`The solution has no ${edits[index]}`);
    source = source.replace(edits[index], () => edits[index + 1]);
  }
  const runner = scriptRunner(source);
  return { ...runner, run: (input) => runner.run(input.replace(/\n?$/, "\n")) };
}

export const checkWith = (game, edits, options) =>
  judge(KATAS[game](), runnerWith(game, edits), { count: 10, ...options });
