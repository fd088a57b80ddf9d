import type { JSX } from "preact";
import { isUndoKey, useWindowEvent } from "../ui/events";
import { Panel } from "../ui/panel";
import { Check } from "./answer/check";
import { Output } from "./answer/output";
import type { ViewProps } from "./game";
import { DropZone } from "./input/drop-zone";
import { InputPanel } from "./input/input-panel";
import { Explanation } from "./replay/explanation";
import { ReplayPanel } from "./replay/replay-panel";

/** A game's first view: an input, its replay and its answer. */
export function WorkbenchView({ game, bench }: ViewProps): JSX.Element {
  useWindowEvent("keydown", (event) => {
    const isIn = (selector: string): boolean => event.target instanceof Element && !!event.target.closest(selector);
    // These undo their own typing.
    if (!isUndoKey(event) || isIn(".cm-editor, .typed, [type=search]")) return;
    event.preventDefault();
    const text = isIn(".check > textarea") ? bench.pasted : bench.lastEdited;
    if (event.key.toLowerCase() === "y" || event.shiftKey) text.redo();
    else text.undo();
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
