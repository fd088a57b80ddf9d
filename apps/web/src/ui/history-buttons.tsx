import type { JSX } from "preact";
import { Button } from "./button";
import type { TextEditor } from "./text-editor";

export function HistoryButtons({ of: text }: { readonly of: TextEditor }): JSX.Element {
  return (
    <>
      <Button icon="undo" label="Undo" isCompact isUnavailable={!text.canUndo.value} onClick={() => text.undo()} />
      <Button icon="redo" label="Redo" isCompact isUnavailable={!text.canRedo.value} onClick={() => text.redo()} />
    </>
  );
}
