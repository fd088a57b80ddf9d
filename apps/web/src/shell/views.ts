import type { GameAdapter, GameView } from "../workbench/game";
import { WorkbenchView } from "../workbench/workbench-view";

/** The views that every game has. */
export const VIEWS: readonly [GameView, ...GameView[]] = [
  { path: "", label: "Explore", load: async () => WorkbenchView },
  {
    path: "/solve",
    label: "Solve",
    load: async (game: GameAdapter) => (await import("../solve/solve-view")).solveView(game),
  },
];

export function viewsOf(game: GameAdapter): GameView[] {
  return [...VIEWS, ...(game.ownViews ?? [])];
}
