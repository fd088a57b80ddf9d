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
