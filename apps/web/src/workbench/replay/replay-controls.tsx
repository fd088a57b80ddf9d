import type { JSX } from "preact";
import { Button } from "../../ui/button";
import type { FrameProps } from "../game";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 16];

export function ReplayControls({ bench, frame }: FrameProps): JSX.Element {
  const { clock } = bench;
  const { duration, marks } = frame;
  const tick = Math.min(clock.tick.value, duration);
  const isPlaying = clock.isPlaying.value;
  const along = (at: number): string => `${(100 * at) / Math.max(1, duration)}%`;
  const toggle = (): void => {
    bench.follow();
    if (isPlaying) clock.pauseAt(tick);
    else clock.play();
  };
  return (
    <div class="replay-controls row">
      <div class="buttons">
        <Button icon="restart" label="Back to the start" isCompact onClick={() => bench.seek(0)} />
        <Button icon="left" label="Step back" isCompact onClick={() => bench.step(-1)} />
        <Button
          icon={isPlaying ? "pause" : "play"}
          label={isPlaying ? "Pause" : "Play"}
          isCompact
          isPrimary
          onClick={toggle}
        />
        <Button icon="right" label="Step forward" isCompact onClick={() => bench.step(1)} />
      </div>
      <select
        aria-label="Speed"
        value={clock.speed.value}
        onChange={(event) => {
          clock.speed.value = Number(event.currentTarget.value);
        }}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {speed}×
          </option>
        ))}
      </select>
      <div class="timeline" style={{ "--played": along(tick) }}>
        <div class="marks" aria-hidden="true">
          {marks.map(({ tick, tone, label }) => (
            <i key={tone + tick} class={tone} title={label} style={{ left: along(tick) }} />
          ))}
        </div>
        <input
          type="range"
          aria-label="Timeline"
          max={duration}
          value={tick}
          onInput={(event) => bench.seek(event.currentTarget.valueAsNumber)}
        />
      </div>
    </div>
  );
}
