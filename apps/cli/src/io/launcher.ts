import { basename, dirname, relative, sep } from "node:path";
import { CHECKER_FOLDER } from "@games/classroom/assignment";

/** The handout whose checker is in this folder of scripts, if it is one. */
export function handoutAround(folder: string): string | undefined {
  return basename(folder) === CHECKER_FOLDER ? relative(".", dirname(folder)) || "." : undefined;
}

/** What the user calls the script that was started: `games` if it is installed, and otherwise its path. */
export function calledName(script: string): string {
  const folder = basename(dirname(script));
  const isCloneLauncher = basename(script) === "games" && !/^\.?bin$/.test(folder);
  if (!isCloneLauncher && folder !== CHECKER_FOLDER) return "games";
  const path = relative(".", script);
  return path.startsWith(".") ? path : `.${sep}${path}`;
}
