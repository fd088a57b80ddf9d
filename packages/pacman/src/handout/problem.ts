import type { Problem } from "@games/core-text/check";
import { ENTITIES, PowerPellet } from "../rules/entities";

// The statement has no power pellet.
const NAMES = ENTITIES.filter((entity) => !(entity instanceof PowerPellet)).map(({ name }) => name);
const NAME = `(${NAMES.join("|")})`;

/** Pac-Man, as an online judge needs it. */
export const problem: Problem = {
  source: 'jeremyawarren15/PacManChallenge, "Kata Pac Man"',
  inputFormat: new RegExp(String.raw`^${NAME}(,${NAME}){0,999}\n$`),
};
