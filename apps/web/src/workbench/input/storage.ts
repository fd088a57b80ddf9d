import { effect, type ReadonlySignal } from "@preact/signals";
import { get, set } from "idb-keyval";
import { showError } from "../../ui/notice";
import type { Draft } from "./draft";

// Work is kept twice. The tab's own storage is written at once as the page closes, and two tabs do not share it, but
// it is small. IndexedDB takes any size and outlives the tab, but needs a moment.

export interface Saved {
  readonly draft: object;
  readonly pasted: string;
}

/** Past this many characters, writing the history at each pause would be felt in typing. */
const LARGE = 500_000;
const PAUSE_MS = 400;

const keyOf = (game: string): string => `games/v1/${game}`;

export async function restore(game: string): Promise<Saved | undefined> {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(game)) ?? "null") ?? (await get(keyOf(game)));
  } catch {
    // A browser that blocks storage has nothing to restore, and `keep` will say so.
    return undefined;
  }
}

/** Saves a game's work whenever it has changed and the user pauses or leaves. */
export function keep(game: string, draft: Draft, pasted: ReadonlySignal<string>): void {
  const key = keyOf(game);
  const revision = (): readonly unknown[] => [draft.doc.value, draft.settings.value, pasted.value];
  const isLarge = (): boolean => draft.doc.value.length + pasted.value.length > LARGE;
  let stored = revision();
  let wasEverLarge = false;
  let timer: number | undefined;
  const isStored = (): boolean => revision().every((part, index) => part === stored[index]);

  const save = async (): Promise<void> => {
    if (isStored()) return;
    const saving = revision();
    const saved: Saved = { draft: draft.snapshot(!wasEverLarge), pasted: pasted.value };
    try {
      sessionStorage.removeItem(key);
      if (!isLarge()) sessionStorage.setItem(key, JSON.stringify(saved));
    } catch {
      // A full store leaves the work to IndexedDB.
    }
    await set(key, saved);
    stored = saving;
  };
  const trySave = (): Promise<void> =>
    save().catch(() => showError("The browser would not store your input, so a reload may lose it."));

  effect(() => {
    revision();
    wasEverLarge ||= isLarge();
    clearTimeout(timer);
    timer = window.setTimeout(trySave, PAUSE_MS);
  });
  addEventListener("pagehide", trySave);
  addEventListener("beforeunload", (event) => {
    if (isLarge() && !isStored()) event.preventDefault();
  });
}
