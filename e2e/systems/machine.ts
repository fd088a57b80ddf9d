// The system that the tests run the built CLI on: this one, or Windows under Wine if GAMES_WINE names its tools' folder.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "@games/tooling/libraries";
import { expect } from "vitest";
import { scratch } from "../outside";
import { wine } from "./wine";

const native = {
  pathOf: (path) => path,
  node: (args, options) => spawnSync(process.execPath, args, { ...options, env: { ...process.env, ...options.env } }),
};
const isWine = process.env.GAMES_WINE !== undefined;
export const isWindows = isWine || process.platform === "win32";
const machine = isWine ? wine(process.env.GAMES_WINE) : native;
const users = scratch();

/** A learner with some files. Both their folder and their temporary folder have a space, an accent and an apostrophe. */
export function learner(files = {}) {
  const home = mkdtempSync(join(users, "José O'Brien "));
  const [folder, temporary] = [join(home, "my kata"), join(home, "Temp")];
  for (const each of [folder, temporary]) mkdirSync(each);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  const [LEARNER_HOME, TEMP] = [home, temporary].map(machine.pathOf);
  const env = { LEARNER_HOME, TEMP, TMP: TEMP, TMPDIR: TEMP };
  const node = (args, input = "") =>
    machine.node(args, { cwd: machine.pathOf(folder), env, input, encoding: "utf8", timeout: 240_000 });
  const games = (args, input) => node([machine.pathOf(join(ROOT, "apps/cli/dist/games.cjs")), ...args], input);

  /** The report of a check, which must leave no temporary folder of its own. */
  function reportOf({ status, stdout, stderr }) {
    expect(stdout, stderr).toMatch(/^\{.*\}\n$/);
    const report = JSON.parse(stdout);
    expect(status).toBe(report.passed ? 0 : 1);
    expect.soft(readdirSync(temporary).filter((name) => name.startsWith("games"))).toEqual([]);
    return report;
  }
  return { home, node, games, reportOf, check: (...args) => reportOf(games(["check", "--json", ...args])) };
}
