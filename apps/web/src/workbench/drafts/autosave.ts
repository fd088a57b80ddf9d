import { effect, type ReadonlySignal } from "@preact/signals";
import { read, readInTab, saveOrWarn, type Write, writeInTab } from "../../storage";
import type { Draft } from "./draft";
import type { Versions } from "./pasted-output";
import type { RecentDrafts } from "./recent-drafts";
import { type DraftSnapshot, takeSnapshot } from "./snapshot";

/** A game's work. It is saved twice: in the tab, for a reload, and in IndexedDB, for a new tab. */
export interface SavedWork {
  readonly draft?: DraftSnapshot;
  readonly output?: Versions;
  /** The output as earlier releases stored it, with no history. */
  readonly pasted?: string;
}

/** Past this many characters, writing the history at each pause would make typing slow. */
const LARGE = 500_000;
/** A write that starts as the tab closes may be lost. So a text is saved at once, unless it is longer than this. */
const SAVED_AT_ONCE = 20_000;
const PAUSE_MS = 400;

export const INPUT_NOT_STORED = "The browser would not store your input, so a reload may lose it.";

export async function restore(key: string): Promise<SavedWork> {
  return readInTab(key) ?? { ...(await read<SavedWork>(key)), ...(await read<SavedWork>(`${key}/output`)) };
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

  const work = (): SavedWork => ({ draft: takeSnapshot(draft.editor.state, !wasEverLarge), output: output.value });

  const save = async (): Promise<void> => {
    const saving = revision();
    const saved = work();
    writeInTab(key, isLarge() ? undefined : saved);
    const writes: Write[] = [[key, saved]];
    // The output has a key of its own, so that a tab that only edits the input does not replace another tab's output.
    if (!stored.includes(output.value)) writes.push([`${key}/output`, { output: output.value }]);
    await recent.save(draft.content.value, writes);
    stored = saving;
  };
  const saveIfChanged = (): void => {
    if (!isStored()) saveOrWarn(save, INPUT_NOT_STORED);
  };
  // Even work that is unchanged or large is kept in the tab now, or a reload would show what another tab saved last.
  const leave = (): void => {
    saveIfChanged();
    writeInTab(key, work());
  };

  effect(() => {
    revision();
    wasEverLarge ||= isLarge();
    clearTimeout(timer);
    timer = window.setTimeout(saveIfChanged, length() > SAVED_AT_ONCE ? PAUSE_MS : 0);
  });
  addEventListener("pagehide", leave);
  // A phone may end a hidden page with no further event.
  document.addEventListener("visibilitychange", () => document.hidden && leave());
  addEventListener("beforeunload", (event) => {
    if (isLarge() && !isStored()) event.preventDefault();
    saveIfChanged();
  });
}
