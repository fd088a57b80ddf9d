import { type Signal, signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { GAMES } from "../games/list";
import { dismiss, showError } from "../ui/notice";
import type { GameAdapter, GameView, ViewProps } from "../workbench/game";
import { Workbench } from "../workbench/workbench";
import { WorkbenchView } from "../workbench/workbench-view";

/** What an address shows, once it has loaded. */
export interface LoadedRoute extends ViewProps {
  readonly view: GameView;
  readonly Content: FunctionComponent<ViewProps>;
}

export const route: Signal<LoadedRoute | undefined> = signal();

const benches = new Map<GameAdapter, Promise<Workbench>>();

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

/** A game that lacks the view gets its first one. */
export function addressOf(game: GameAdapter, view: GameView): string {
  return `#/${game.id}${viewsOf(game).includes(view) ? view.path : ""}`;
}

/**
 * Addresses are `#/GAME`, `#/GAME/VIEW`, and `#/GAME/LINK` for a shared input. A static host needs no set-up for a
 * fragment.
 */
export function startRouting(): void {
  const navigate = (): Promise<void> =>
    openAddress(location.hash).catch(() => showError("A part of the page did not load. Reload it to try again."));
  addEventListener("hashchange", navigate);
  navigate();
}

async function openAddress(hash: string): Promise<void> {
  const [, id = "", rest = ""] = /^#\/?([^/]*)\/?(.*?)\/?$/.exec(hash) ?? [];
  const game = GAMES.find((each) => each.id === id) ?? GAMES[0];
  const view = viewsOf(game).find(({ path }) => path === `/${rest}`) ?? VIEWS[0];
  if (game !== route.value?.game) dismiss();
  const opening = benches.get(game) ?? Workbench.create(game);
  benches.set(game, opening);
  const [bench, Content] = await Promise.all([opening, view.load(game)]);
  if (location.hash !== hash) return;
  document.title = `${game.name} · games`;
  // Once opened, a link leaves the address, or a reload would open it again over later edits.
  const address = addressOf(game, view);
  history.replaceState(null, "", address);
  if (id !== "" && id !== game.id) showError("This link is damaged: it names none of the games.");
  else if (view === VIEWS[0] && rest !== "") await bench.open("the shared input", () => bench.service.unpack(rest));
  if (location.hash === address) route.value = { game, bench, view, Content };
}
