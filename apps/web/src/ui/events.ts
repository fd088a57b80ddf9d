import { useLayoutEffect } from "preact/hooks";

/** Listens on the window, before any element can, for as long as a component is on the page. */
export function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
): void {
  useLayoutEffect(() => {
    addEventListener(name, listener, true);
    return () => removeEventListener(name, listener, true);
  });
}

/** Whether a key goes to a field in which text is typed. Any other key is free to be a shortcut. */
export function isTyping({ target }: KeyboardEvent): boolean {
  const fields = "textarea:not([readonly]), input:not([type=range], [type=radio]), .cm-editor";
  return target instanceof Element && target.closest(fields) !== null;
}

/** Whether a key is one of those for Undo and Redo. */
export function isUndoKey({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return (ctrlKey || metaKey) && !altKey && /^[zy]$/i.test(key);
}

export function hasModifier({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

/**
 * For the `touchmove` of a swipe that the page handles itself. Otherwise Chromium starts a fling, even where nothing
 * may scroll, and swallows the next tap to stop it.
 */
export function preventFling(event: TouchEvent): void {
  if (event.cancelable) event.preventDefault();
}
