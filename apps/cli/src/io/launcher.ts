import { basename, dirname, relative, sep } from "node:path";

/** The hidden folder in which a handout carries a copy of this program. */
export const CHECKER_FOLDER = ".games";
export const CHECKER = `${CHECKER_FOLDER}/games.cjs`;

/** What the user calls the script that was started: `games` if it is installed, and otherwise its path. */
export function calledName(script: string): string {
  const folder = basename(dirname(script));
  const isCloneLauncher = basename(script) === "games" && !/^\.?bin$/.test(folder);
  if (!isCloneLauncher && folder !== CHECKER_FOLDER) return "games";
  const path = relative(".", script);
  return path.startsWith(".") ? path : `.${sep}${path}`;
}
