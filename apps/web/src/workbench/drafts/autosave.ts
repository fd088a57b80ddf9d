import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { showError } from "../../ui/notice";
import { read } from "./database";
import type { Draft } from "./draft";
import type { RecentDrafts } from "./recent-drafts";
import type { Snapshot } from "./snapshot";

// Work is saved twice. The tab's own storage is written at once as the page closes, and two tabs do not share it, but
// it is small. IndexedDB takes any size and outlives the tab, but needs a moment.

export interface Saved {
  readonly draft: Snapshot;
  readonly pasted: string;
}

/** Past this many characters, writing the history at each pause would be felt in typing. */
const LARGE = 500_000;
/** A write that starts as the tab closes may not arrive, so only a text longer than this waits for a pause. */
const SAVED_AT_ONCE = 20_000;
const PAUSE_MS = 400;

export function keyOf(game: string): string {
  return `games/v1/${game}`;
}

export async function restore(key: string): Promise<Saved | undefined> {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null") ?? (await read(key));
  } catch {
    // A browser that blocks storage has nothing to restore, and saving will say so.
    return undefined;
  }
}

const canStore = signal(true);

/** Waits for a write, and tells the user if it fails. */
export async function reportFailure(writing: Promise<void>): Promise<void> {
  try {
    await writing;
    canStore.value = true;
  } catch {
    canStore.value = false;
    showError("The browser would not store your input, so a reload may lose it.", () => !canStore.value);
  }
}

/** Saves a game's work whenever it has changed. */
export function autosave(key: string, draft: Draft, pasted: ReadonlySignal<string>, recent: RecentDrafts): void {
  const revision = (): readonly unknown[] => [draft.content.value, pasted.value];
  const length = (): number => draft.doc.value.length + pasted.value.length;
  const isLarge = (): boolean => length() > LARGE;
  let stored = revision();
  let wasEverLarge = false;
  let timer: number | undefined;
  const isStored = (): boolean => revision().every((part, index) => part === stored[index]);

  const save = async (): Promise<void> => {
    const saving = revision();
    const saved: Saved = { draft: draft.snapshot(!wasEverLarge), pasted: pasted.value };
    try {
      sessionStorage.removeItem(key);
      if (!isLarge()) sessionStorage.setItem(key, JSON.stringify(saved));
    } catch {
      // A full store leaves the work to IndexedDB.
    }
    await recent.save(draft.content.value, [[key, saved]]);
    stored = saving;
  };
  const saveIfChanged = (): void => {
    if (!isStored()) reportFailure(save());
  };

  effect(() => {
    revision();
    wasEverLarge ||= isLarge();
    clearTimeout(timer);
    timer = window.setTimeout(saveIfChanged, length() > SAVED_AT_ONCE ? PAUSE_MS : 0);
  });
  addEventListener("pagehide", saveIfChanged);
  // A phone may end a hidden page with no further event.
  document.addEventListener("visibilitychange", saveIfChanged);
  addEventListener("beforeunload", (event) => {
    if (isLarge() && !isStored()) event.preventDefault();
    saveIfChanged();
  });
}
