import type { Game } from "../workbench/game";
import { hoverboards } from "./hoverboards/adapter";
import { pacman } from "./pacman/adapter";
import { platform } from "./platform/adapter";

/** Every game, in the order of the menu. The empty address opens the first. */
export const GAMES: readonly [Game, ...Game[]] = [hoverboards, platform, pacman];
