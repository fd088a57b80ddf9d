import type { GameAdapter } from "../workbench/game";
import { hoverboards } from "./hoverboards/adapter";
import { pacman } from "./pacman/adapter";
import { platform } from "./platform/adapter";

/** Every game, in the order of the menu. The empty address opens the first. */
export const GAMES: readonly [GameAdapter, ...GameAdapter[]] = [hoverboards, platform, pacman];
