import { signal } from "@preact/signals";
import { createStore, promisifyRequest } from "idb-keyval";
import { showError } from "./ui/notice";

// There are three stores. IndexedDB takes any size and all tabs share it, but it is asynchronous. The other two are
// small, and are written at once, even as the page closes: sessionStorage belongs to one tab, and localStorage to all.
// A browser that blocks storage has nothing to read, and the first attempt to save tells the user.

/** A value to store under a key, or `undefined` to delete the key. */
export type Write = readonly [key: string, value: unknown];

// People's work is stored under these names, so they must never change.
const inTransaction = createStore("keyval-store", "keyval");

export function keyOf(name: string): string {
  return `games/v1/${name}`;
}

export function read<Value>(key: string): Promise<Value | undefined> {
  return inTransaction("readonly", (store) => promisifyRequest(store.get(key))).catch(() => undefined);
}

export function readAll<Value>(prefix: string): Promise<Value[]> {
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  return inTransaction("readonly", (store) => promisifyRequest(store.getAll(range)));
}

/** Makes all the writes or none. They are committed at once, so that they arrive even if the tab is closing. */
export function write(writes: readonly Write[]): Promise<void> {
  return inTransaction("readwrite", (store) => {
    for (const [key, value] of writes) {
      if (value === undefined) store.delete(key);
      else store.put(value, key);
    }
    store.transaction.commit();
    return promisifyRequest(store.transaction);
  });
}

export function readText(store: "localStorage" | "sessionStorage", key: string): string | undefined {
  try {
    return window[store].getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function readInTab<Value>(key: string): Value | undefined {
  return JSON.parse(readText("sessionStorage", key) ?? "null") ?? undefined;
}

export function writeInTab(key: string, value: unknown): void {
  try {
    sessionStorage.removeItem(key);
    if (value !== undefined) sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // If this store is full, IndexedDB still has the work.
  }
}

const shownWarning = signal<string>();

/** Saves something. If that fails, the warning is shown until a save with the same warning works. */
export async function saveOrWarn(save: () => unknown, warning: string): Promise<void> {
  try {
    await save();
    if (shownWarning.value === warning) shownWarning.value = undefined;
  } catch {
    shownWarning.value = warning;
    showError(warning, () => shownWarning.value === warning);
  }
}
