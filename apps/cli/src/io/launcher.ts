import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { isFile } from "./paths";

/** The hidden folder in which a handout carries a copy of this program. */
const CHECKER_FOLDER = ".games";
export const CHECKER = `${CHECKER_FOLDER}/games.cjs`;

/** This program's own built files, by their paths in a handout. The build puts every bundle in one folder. */
export function checkerFiles(): [string, Uint8Array][] {
  return readdirSync(__dirname, { recursive: true, encoding: "utf8" })
    .filter((name) => isFile(join(__dirname, name)))
    .map((name) => [join(CHECKER_FOLDER, name), readFileSync(join(__dirname, name))]);
}

/** What the user calls the script that was started: `games` if it is installed, and otherwise its path. */
export function calledName(script: string): string {
  const folder = basename(dirname(script));
  const isCloneLauncher = basename(script) === "games" && !/^\.?bin$/.test(folder);
  if (!isCloneLauncher && folder !== CHECKER_FOLDER) return "games";
  const path = relative(".", script);
  return path.startsWith(".") ? path : `.${sep}${path}`;
}
