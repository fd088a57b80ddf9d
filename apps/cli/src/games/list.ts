import type { Game } from "./game";
import { hoverboards } from "./hoverboards/game";
import { pacman } from "./pacman/game";
import { platform } from "./platform/game";

/** Every game, in the order of the help. No other file outside a game's folder names one. */
export const GAMES: readonly Game[] = [platform, hoverboards, pacman];
