import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { Button } from "./button";

interface History {
  readonly canUndo: ReadonlySignal<boolean>;
  readonly canRedo: ReadonlySignal<boolean>;
  undo(): void;
  redo(): void;
}

export function HistoryButtons({ of: text }: { readonly of: History }): JSX.Element {
  return (
    <>
      <Button icon="undo" label="Undo" isCompact isUnavailable={!text.canUndo.value} onClick={() => text.undo()} />
      <Button icon="redo" label="Redo" isCompact isUnavailable={!text.canRedo.value} onClick={() => text.redo()} />
    </>
  );
}
