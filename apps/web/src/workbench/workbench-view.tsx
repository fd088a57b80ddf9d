import type { JSX } from "preact";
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
