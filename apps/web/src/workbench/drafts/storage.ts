import { createStore, promisifyRequest } from "idb-keyval";

// There are two stores. IndexedDB takes any size and outlives the tab, but needs a moment, and all tabs share it. The
// tab's own storage is written at once, even as the page closes, but it is small.

/** A value to store under a key, or `undefined` to delete the key. */
export type Write = readonly [key: string, value: unknown];

// People's work is stored under these names, so they must never change.
const inTransaction = createStore("keyval-store", "keyval");

export function read<Value>(key: string): Promise<Value | undefined> {
  return inTransaction("readonly", (store) => promisifyRequest(store.get(key)));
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

/** A browser that blocks storage has nothing to read. */
export function readInTab<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeInTab(key: string, value: unknown): void {
  try {
    sessionStorage.removeItem(key);
    if (value !== undefined) sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // A full store leaves the work to IndexedDB.
  }
}
