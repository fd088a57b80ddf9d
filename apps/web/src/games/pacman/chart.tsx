import type { JSX } from "preact";
import type { Sample, Scene } from "./scene";

const MARKERS_ON_LINE = 16;

/** The score over the whole game, with deaths, extra lives and the replay's place. */
export function Chart({
  scene: { chart, events, total },
  tick,
}: {
  readonly scene: Scene;
  readonly tick: number;
}): JSX.Element {
  const [first, last] = [chart[0] as Sample, chart.at(-1) as Sample];
  const x = (sample: Sample): number => (100 * sample.tick) / Math.max(1, last.tick);
  const y = (sample: Sample): number =>
    100 - (100 * (sample.total - first.total)) / Math.max(1, last.total - first.total);
  const line = chart.map((sample) => `${x(sample)},${y(sample)}`).join(" ");
  const place = (sample: Sample): Record<string, string> => ({ left: `${x(sample)}%`, top: `${y(sample)}%` });
  // Many markers would hide the line, so they become ticks under it.
  const isCrowded = events.length > MARKERS_ON_LINE;
  return (
    <figure class={isCrowded ? "chart crowded" : "chart"}>
      <div class="axis" aria-hidden="true">
        <span>{last.total}</span>
        <span>{first.total}</span>
      </div>
      <div class="plot" role="img" aria-label={`A chart of the score, from ${first.total} to ${last.total}`}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`${line} ${x(last)},100`} />
          <polyline points={line} />
        </svg>
        <i class="now" style={place({ tick, total })} />
        {events.map((event) => (
          <i
            key={event.tone + event.tick}
            class={event.tone}
            title={event.label}
            style={isCrowded ? { left: `${x(event)}%` } : place(event)}
          />
        ))}
      </div>
      <figcaption>
        <span>
          <i class="good" /> extra life
        </span>
        <span>
          <i class="bad" /> life lost
        </span>
      </figcaption>
    </figure>
  );
}
