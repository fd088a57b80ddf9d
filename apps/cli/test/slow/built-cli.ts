import { spawnSync } from "node:child_process";
import { path } from "../games";

const CLI = path("../dist/games.cjs");

/** Runs the built CLI in a folder. */
export function builtGames(cwd, args, env = {}) {
  return spawnSync(process.execPath, [CLI, ...args], { cwd, encoding: "utf8", env: { ...process.env, ...env } });
}

/** Whether to skip what needs a tool. Where all tools are required, a missing one fails the test instead. */
export function isMissing(tool, probe = ["--version"]) {
  return process.env.GAMES_REQUIRE_TOOLS !== "1" && spawnSync(tool, probe).status !== 0;
}
