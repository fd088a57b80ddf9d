// Code is small, so it is kept in localStorage: a write is done at once, and every other tab hears of it.
import { signal } from "@preact/signals";
import { showError } from "../ui/notice";

const canStore = signal(true);

export function load(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    // A browser that blocks storage has nothing to restore, and saving will say so.
    return undefined;
  }
}

export function store(key: string, value: string): void {
  try {
    localStorage.setItem(key, value);
    canStore.value = true;
  } catch {
    canStore.value = false;
    showError("The browser would not store your code, so a reload may lose it. Download it.", () => !canStore.value);
  }
}

/** Calls back when another tab may have changed a key. A page that Back has restored has heard nothing meanwhile. */
export function onStored(key: string, listener: () => void): void {
  addEventListener("storage", (event) => event.key === key && listener());
  addEventListener("pageshow", listener);
}
