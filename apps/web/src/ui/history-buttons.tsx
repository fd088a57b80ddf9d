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
  return (
    <>
      <Button
        icon="undo"
        label={`Undo${suffix}`}
        isCompact
        isUnavailable={!of.canUndo.value}
        onClick={() => of.undo()}
      />
      <Button
        icon="redo"
        label={`Redo${suffix}`}
        isCompact
        isUnavailable={!of.canRedo.value}
        onClick={() => of.redo()}
      />
    </>
  );
}
