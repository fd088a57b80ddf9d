import type { Game, GameView } from "../workbench/game";
import { WorkbenchView } from "../workbench/workbench-view";

/** The views that every game has. */
export const VIEWS: readonly [GameView, ...GameView[]] = [
  { path: "", label: "Explore", load: async () => WorkbenchView },
  { path: "/solve", label: "Solve", load: async (game: Game) => (await import("../solve/solve-view")).solveView(game) },
];

export function viewsOf(game: Game): GameView[] {
  return [...VIEWS, ...(game.ownViews ?? [])];
}
