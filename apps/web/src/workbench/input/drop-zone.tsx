import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useWindowEvent } from "../../ui/use-window-event";
import type { Workbench } from "../workbench";

/** Makes the whole window a place to drop a file. */
export function DropZone({ bench }: { readonly bench: Workbench }): JSX.Element | null {
  const [isOver, setOver] = useState(false);
  useWindowEvent("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setOver(true);
  });
  useWindowEvent("dragleave", (event) => event.relatedTarget === null && setOver(false));
  useWindowEvent("drop", (event) => {
    setOver(false);
    const file = event.dataTransfer?.files[0];
    if (file === undefined) return;
    event.preventDefault();
    // The editor would insert the file itself, decoded in a way of its own.
    event.stopPropagation();
    bench.openFile(file);
  });
  return isOver ? <p class="drop-zone">Drop the file to open it in {bench.game.name}</p> : null;
}
