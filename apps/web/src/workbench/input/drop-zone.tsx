import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useWindowEvent } from "../../ui/events";
import type { Workbench } from "../workbench";

type Target = "input" | "output";

const INVITATIONS: Readonly<Record<Target, string>> = {
  input: "Drop the file to open it as the input. Your program's output goes on “Check your program”.",
  output: "Drop the file to check it as your program's output.",
};

/** Makes the whole window a place to drop a file: as a program's output on the Check panel, and else as the input. */
export function DropZone({ bench }: { readonly bench: Workbench }): JSX.Element | null {
  const [target, setTarget] = useState<Target>();
  useWindowEvent("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setTarget(targetOf(event));
  });
  useWindowEvent("dragleave", (event) => event.relatedTarget === null && setTarget(undefined));
  useWindowEvent("drop", (event) => {
    setTarget(undefined);
    const file = event.dataTransfer?.files[0];
    if (file === undefined) return;
    event.preventDefault();
    // The editor would insert the file itself, decoded in a way of its own.
    event.stopPropagation();
    if (targetOf(event) === "output") bench.openOutput(file);
    else bench.openFile(file);
  });
  return target ? (
    <div class={`drop-zone for-${target}`}>
      <p>{INVITATIONS[target]}</p>
    </div>
  ) : null;
}

function targetOf({ target }: DragEvent): Target {
  return target instanceof Element && target.closest(".check") ? "output" : "input";
}
