import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { showError } from "../../ui/notice";
import type { Draft } from "./draft";
import type { Versions } from "./pasted-output";
import type { RecentDrafts } from "./recent-drafts";
import type { Snapshot } from "./snapshot";
import { read, readInTab, type Write, writeInTab } from "./storage";

/** A game's work. It is saved twice: in the tab, for a reload, and in IndexedDB, for a new tab. */
export interface Saved {
  readonly draft?: Snapshot;
  readonly output?: Versions;
  /** The output as earlier releases stored it, with no history. */
  readonly pasted?: string;
}

/** Past this many characters, writing the history at each pause would be felt in typing. */
const LARGE = 500_000;
/** A write that starts as the tab closes may not arrive, so only a text longer than this waits for a pause. */
const SAVED_AT_ONCE = 20_000;
const PAUSE_MS = 400;

export function keyOf(game: string): string {
  return `games/v1/${game}`;
}

export async function restore(key: string): Promise<Saved> {
  // A browser that blocks storage has nothing to restore, and saving will say so.
  const stored = (name: string): Promise<Saved | undefined> => read<Saved>(name).catch(() => undefined);
  return readInTab(key) ?? { ...(await stored(key)), ...(await stored(`${key}/output`)) };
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
export function autosave(key: string, draft: Draft, output: ReadonlySignal<Versions>, recent: RecentDrafts): void {
  const revision = (): readonly unknown[] => [draft.content.value, output.value];
  const length = (): number => output.value.texts.reduce((sum, text) => sum + text.length, draft.doc.value.length);
  const isLarge = (): boolean => length() > LARGE;
  let stored = revision();
  let wasEverLarge = false;
  let timer: number | undefined;
  const isStored = (): boolean => revision().every((part, index) => part === stored[index]);

  const save = async (): Promise<void> => {
    const saving = revision();
    const saved: Saved = { draft: draft.snapshot(!wasEverLarge), output: output.value };
    writeInTab(key, isLarge() ? undefined : saved);
    const writes: Write[] = [[key, saved]];
    // Only a tab that has changed the output writes this key, so one that edits the input does not put its own there.
    if (!stored.includes(output.value)) writes.push([`${key}/output`, { output: output.value }]);
    await recent.save(draft.content.value, writes);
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
