import type { JSX } from "preact";
import { Button } from "../../ui/button";
import { useAnimation } from "../../ui/events";
import type { ViewProps } from "../game";
import type { Workbench } from "../workbench";
import { ReplayControls } from "./replay-controls";

const LONGEST_FRAME_MS = 250;

/** The picture, and the replay's controls. */
export function ReplayPanel({ game, bench }: ViewProps): JSX.Element {
  const { clock, draft } = bench;
  const isEmpty = draft.doc.value.length < 1000 && draft.doc.value.toString().trim() === "";
  const isBroken = bench.report.value?.isReadable === false;
  const frame = bench.frame.value;
  useAnimation(clock.isPlaying.value, LONGEST_FRAME_MS, clock);
  return (
    <section class="panel replay" aria-label="Replay">
      {frame && <game.Picture bench={bench} scene={frame.scene} />}
      {frame && isBroken && <p class="stale">The input has an error. This is the last good picture.</p>}
      {frame && <ReplayControls bench={bench} frame={frame} />}
      {!frame && isEmpty && <Empty bench={bench} />}
      {!frame && !isEmpty && (
        <p class="blank">{isBroken ? "Fix the input to see its picture." : "Reading the input…"}</p>
      )}
    </section>
  );
}

function Empty({ bench }: { readonly bench: Workbench }): JSX.Element {
  const blank = bench.examples.find(({ startLabel }) => startLabel !== undefined);
  return (
    <div class="blank">
      <p>The input is empty. Type one, or choose an example.</p>
      {blank?.startLabel && (
        <Button icon="plus" label={blank.startLabel} isPrimary onClick={() => bench.openExample(blank)} />
      )}
    </div>
  );
}
