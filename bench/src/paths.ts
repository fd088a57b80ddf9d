import { fileURLToPath } from "node:url";

/** The absolute path of a file in the repository. */
export function path(relative: string): string {
  return fileURLToPath(new URL(`../../${relative}`, import.meta.url));
}

/** Where a checkout keeps its built CLI. */
export const BUNDLE = "apps/cli/dist/games.cjs";

export const GAMES: readonly string[] = [process.execPath, path(BUNDLE)];
