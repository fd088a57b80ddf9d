import { useLayoutEffect, useState } from "preact/hooks";

type Events = WindowEventMap & DocumentEventMap;

/** Listens on the window, before any element can, for as long as a component is on the page. */
export function useWindowEvent<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): void {
  useLayoutEffect(() => {
    addEventListener(name, listener as EventListener, true);
    return () => removeEventListener(name, listener as EventListener, true);
  });
}

/** Whether an event happened in an element that matches a selector. */
export function isIn({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** Whether a key goes to a field in which text is typed. Any other key is free to be a shortcut. */
export function isTyping(event: KeyboardEvent): boolean {
  return isIn(event, "textarea:not([readonly]), input:not([type=range], [type=radio]), .cm-editor");
}

/** Whether a key is one of those for Undo and Redo. */
export function isUndoKey({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return (ctrlKey || metaKey) && !altKey && /^[zy]$/i.test(key);
}

/** Sends the keys for Undo and Redo to a text. `textFor` gives none if the focused element has its own Undo. */
export function useUndoKeys(textFor: (event: KeyboardEvent) => { undo(): void; redo(): void } | undefined): void {
  useWindowEvent("keydown", (event) => {
    const text = isUndoKey(event) ? textFor(event) : undefined;
    if (text === undefined) return;
    event.preventDefault();
    if (event.key.toLowerCase() === "y" || event.shiftKey) text.redo();
    else text.undo();
  });
}

/** Makes the whole window a place to drop a file. It returns the element that a file is being dragged over. */
export function useFileDrop(onDrop: (file: File, target: Element) => void): Element | undefined {
  const [target, setTarget] = useState<Element>();
  useWindowEvent("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setTarget(event.target as Element);
  });
  useWindowEvent("dragleave", (event) => event.relatedTarget === null && setTarget(undefined));
  useWindowEvent("drop", (event) => {
    setTarget(undefined);
    const file = event.dataTransfer?.files[0];
    if (file === undefined) return;
    // The editor would insert the file itself, decoded in a way of its own.
    consume(event);
    onDrop(file, event.target as Element);
  });
  return target;
}

/** Keeps an event from the editor and the browser, which have their own uses for it. */
export function consume(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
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

/**
 * While `isRunning`, advances a clock on each of the screen's frames. After a stall or in a hidden tab the time between
 * frames is long, so it counts as at most `longest` milliseconds: the animation slows down, and never leaps ahead.
 */
export function useAnimation(
  isRunning: boolean,
  longest: number,
  clock: { advance(milliseconds: number): void },
): void {
  useLayoutEffect(() => {
    if (!isRunning) return;
    let last: number | undefined;
    let request = requestAnimationFrame(function onFrame(now: number): void {
      request = requestAnimationFrame(onFrame);
      clock.advance(Math.min(now - (last ?? now), longest));
      last = now;
    });
    return () => cancelAnimationFrame(request);
  }, [isRunning, longest, clock]);
}
