import type { Adapter } from "./adapter";
import { hoverboards } from "./hoverboards/adapter";
import { pacman } from "./pacman/adapter";
import { platform } from "./platform/adapter";

/** Every game, in the order of the help. No other file outside a game's folder names one. */
export const GAMES: readonly Adapter[] = [platform, hoverboards, pacman];
