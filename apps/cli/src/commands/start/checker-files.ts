import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKER_FOLDER } from "@games/classroom/assignment";

export const CHECKER = `${CHECKER_FOLDER}/games.cjs`;

/** The built files that every checker needs. tsup.config.ts names each bundle after its module. */
const FOR_CHECKING = /^(games\.cjs|THIRD-PARTY|io-errors|commands-check|judge-|koffi)/;
/** The exports of a game's commands.ts that a checker needs. `materials` is not one: it holds a solution's source. */
const OF_THE_GAME = ["kata", "printAnswer", "printExplanation", "printPicture"];

/** The part of this program that a handout carries, by paths in the handout. A kata of one's own has no `game`. */
export function checkerFiles(game: string | undefined): [string, Uint8Array][] {
  const ofTheGame = OF_THE_GAME.map((name) => `games-${game}-commands-${name}.cjs`);
  return readdirSync(__dirname)
    .filter((name) => FOR_CHECKING.test(name) || ofTheGame.includes(name))
    .map((name) => [`${CHECKER_FOLDER}/${name}`, readFileSync(join(__dirname, name))]);
}
