import type { ChartPoint } from "@games/pacman/svg";
import type { JSX } from "preact";
import type { Scene } from "./scene";

/** The score over the whole game, with deaths, extra lives and the replay's place. */
export function Chart({ scene: { chart, now } }: { readonly scene: Scene }): JSX.Element {
  const { low, high, line, area, markers, isThinned } = chart;
  const place = ({ x, y }: ChartPoint): Record<string, string> => ({ "--x": `${x}%`, "--y": `${y}%` });
  return (
    <figure class={isThinned ? "chart crowded" : "chart"}>
      <div class="axis" aria-hidden="true">
        <span>{high}</span>
        <span>{low}</span>
      </div>
      <div class="plot" role="img" aria-label={`A chart of the score, from ${low} to ${high}`}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={area} />
          <polyline points={line} />
        </svg>
        <i class="now" style={place(now)} />
        {markers.map((marker) => (
          <i key={marker.tone + marker.tick} class={marker.tone} title={marker.label} style={place(marker)} />
        ))}
      </div>
      <figcaption class="row">
        {isThinned && <span>Only some are marked:</span>}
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
