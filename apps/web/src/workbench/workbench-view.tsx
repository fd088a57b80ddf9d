import type { JSX } from "preact";
import { isIn, useFileDrop, useUndoKeys } from "../ui/events";
import { Panel } from "../ui/panel";
import { Check } from "./answer/check";
import { Output } from "./answer/output";
import type { ViewProps } from "./game";
import { InputPanel } from "./input/input-panel";
import { ReplayPanel } from "./replay/replay-panel";
import { StepTable } from "./replay/step-table";
import type { Workbench } from "./workbench";

const INVITATIONS = {
  input: "Drop the file to open it as the input. Your program's output goes on “Check your program”.",
  output: "Drop the file to check it as your program's output.",
};

/** A game's first view: an input, its replay and its answer. */
export function WorkbenchView({ game, bench }: ViewProps): JSX.Element {
  useUndoKeys((event) => {
    if (isIn(event, ".cm-editor, .typed, [type=search]")) return undefined;
    return isIn(event, ".check > textarea") ? bench.pasted : bench.lastEdited;
  });
  return (
    <div class="workbench">
      <ReplayPanel game={game} bench={bench} />
      <InputPanel bench={bench} />
      <Output bench={bench} />
      <Explanation game={game} bench={bench} />
      <Check bench={bench} />
      <Panel title="Rules in brief" area="rules">
        {game.rules}
      </Panel>
      <DropZone bench={bench} />
    </div>
  );
}

/** The table of steps, and what the game puts beside it. */
function Explanation({ game: { Aside }, bench }: ViewProps): JSX.Element {
  const frame = bench.frame.value;
  return (
    <div class="explanation">
      {frame && <Aside bench={bench} scene={frame.scene} />}
      {frame && <StepTable bench={bench} frame={frame} />}
    </div>
  );
}

/** A file that is dropped on the Check panel is a program's output. Anywhere else, it is the input. */
function DropZone({ bench }: { readonly bench: Workbench }): JSX.Element | null {
  const target = useFileDrop((file, on) => (on.closest(".check") ? bench.openOutput(file) : bench.openFile(file)));
  if (target === undefined) return null;
  const role = target.closest(".check") ? "output" : "input";
  return (
    <div class={`drop-zone for-${role}`}>
      <p>{INVITATIONS[role]}</p>
    </div>
  );
}
