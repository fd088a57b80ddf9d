import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { ViewProps } from "../game";
import { ReplayControls } from "./replay-controls";

/** The picture, and the replay's controls. */
export function ReplayPanel({ game, bench }: ViewProps): JSX.Element {
  const { clock } = bench;
  const frame = bench.frame.value;
  const isBroken = bench.report.value?.isReadable === false;
  const isPlaying = clock.isPlaying.value;
  useEffect(() => (isPlaying ? clock.start() : undefined), [clock, isPlaying]);
  return (
    <section class="panel replay" aria-label="Replay">
      {frame && <game.Picture bench={bench} scene={frame.scene} />}
      {frame && isBroken && <p class="stale">The input has an error. This is the last good picture.</p>}
      {frame ? (
        <ReplayControls bench={bench} frame={frame} />
      ) : (
        <p class="blank">{isBroken ? "Fix the input to see its picture." : "Reading the input…"}</p>
      )}
    </section>
  );
}
