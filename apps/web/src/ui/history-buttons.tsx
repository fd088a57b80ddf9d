import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { Button } from "./button";

/** A text with a history. */
export interface Undoable {
  readonly canUndo: ReadonlySignal<boolean>;
  readonly canRedo: ReadonlySignal<boolean>;
  undo(): void;
  redo(): void;
}

/** `suffix` tells a view's second pair of buttons from its first. */
export function HistoryButtons({ of, suffix = "" }: { readonly of: Undoable; readonly suffix?: string }): JSX.Element {
  const button = (action: "undo" | "redo", label: string, isPossible: boolean): JSX.Element => (
    <Button icon={action} label={label + suffix} isCompact isUnavailable={!isPossible} onClick={() => of[action]()} />
  );
  return (
    <>
      {button("undo", "Undo", of.canUndo.value)}
      {button("redo", "Redo", of.canRedo.value)}
    </>
  );
}
