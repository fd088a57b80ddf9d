import { type Signal, signal } from "@preact/signals";
import type { Game } from "../games/game";
import { hoverboards } from "../games/hoverboards/adapter";
import { pacman } from "../games/pacman/adapter";
import { platform } from "../games/platform/adapter";
import { Workbench } from "../workbench/workbench";
import { complain, dismiss } from "../ui/notice";

// A game's picture is only ever handed scenes from its own worker, so the rest of the page can forget their types.
export const GAMES = [hoverboards, platform, pacman] as unknown as readonly [AnyGame, ...AnyGame[]];
type AnyGame = Game<unknown, never>;

/** The workbench of the game in the address. */
export const current: Signal<Workbench | undefined> = signal();

const benches = new Map<AnyGame, Promise<Workbench>>();

/** Addresses are `#/GAME`, and `#/GAME/LINK` for a shared input. A static host needs no set-up for a fragment. */
export function startRouting(): void {
  addEventListener("hashchange", arrive);
  arrive();
}

async function arrive(): Promise<void> {
  const { hash } = location;
  const [, id = "", link = ""] = /^#\/?([^/]*)\/?(.*)$/.exec(hash) ?? [];
  const game = GAMES.find((each) => each.id === id) ?? GAMES[0];
  const opening = benches.get(game) ?? Workbench.open(game);
  benches.set(game, opening);
  const bench = await opening;
  if (location.hash !== hash) return;
  dismiss();
  document.title = `${game.name} · games`;
  // Once opened, a link leaves the address, or a reload would open it again over later edits.
  history.replaceState(null, "", `#/${game.id}`);
  if (id !== "" && id !== game.id) complain("This link is damaged: it names none of the three games.");
  else if (link !== "") await bench.openLink(link);
  if (location.hash === `#/${game.id}`) current.value = bench;
}
