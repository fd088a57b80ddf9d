import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Workbench } from "../workbench";
import { Transport } from "./replay-controls";

/** The picture, and the replay's controls. */
export function Stage({ bench }: { readonly bench: Workbench }): JSX.Element {
  const { clock, game } = bench;
  const frame = bench.frame.value;
  const isBroken = bench.report.value?.isReadable === false;
  const isPlaying = clock.isPlaying.value;
  useEffect(() => (isPlaying ? clock.start() : undefined), [clock, isPlaying]);
  return (
    <section class="panel stage" aria-label="Replay">
      {frame && <game.Picture bench={bench} scene={frame.scene} />}
      {frame && isBroken && <p class="stale">The input has an error. This is the last good picture.</p>}
      {frame ? (
        <Transport bench={bench} frame={frame} />
      ) : (
        <p class="blank">{isBroken ? "Mend the input to see its picture." : "Reading the input…"}</p>
      )}
    </section>
  );
}
