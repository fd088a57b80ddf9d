import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { ICONS } from "../../ui/icon";
import { Sprite } from "../../workbench/replay/sprite";
import { colourOf } from "./colours";
import { ROW_HEIGHT } from "./lane";
import type { Scene } from "./scene";

/** Each glyph as a stroke from its cell's bottom left corner. */
const STROKES: Readonly<Record<string, string>> = {
  _: "h1",
  "/": `l1 ${-ROW_HEIGHT}`,
  "\\": `m0 ${-ROW_HEIGHT}l1 ${ROW_HEIGHT}`,
};

/** All that stands still: the terrain, the finish line, a ruler, and the selected rider's plan under it. */
export function Course({ scene }: { readonly scene: Scene }): JSX.Element {
  return useMemo(() => drawCourse(scene), [scene]);
}

function drawCourse(scene: Scene): JSX.Element {
  const { width, origin, terrain, actions, standings } = scene;
  const columns = Array.from(terrain[0] ?? "", (_, x) => x);
  const top = terrain.length * ROW_HEIGHT;
  const track = terrain.flatMap((row, y) =>
    Array.from(row, (glyph, x) => (STROKES[glyph] ? `M${x} ${-y * ROW_HEIGHT}${STROKES[glyph]}` : "")),
  );
  const grid = [
    ...columns.map((x) => `M${x} 0v${-top}`),
    ...terrain.map((_, y) => `M0 ${-(y + 1) * ROW_HEIGHT}h${columns.length}`),
  ];
  const finish = width - 1 - origin.column;
  return (
    <g>
      <path class="grid" d={grid.join("")} />
      {origin.row === 0 && <rect class="earth" x={-100} y={0} width={400} height={3} />}
      {finish < columns.length && (
        <path class="finish" d={`M${finish + 0.33} 0v${-top}M${finish + 0.67} -0.34v${0.34 - top}`} />
      )}
      <path class="track" d={track.join("")} />
      {terrain.map((_, y) => (
        <Sprite key={origin.row + y} x={-0.55} y={-(y + 0.3) * ROW_HEIGHT} class="ruler">
          <text>{origin.row + y}</text>
        </Sprite>
      ))}
      {columns
        .filter((x) => (origin.column + x) % 5 === 0)
        .map((x) => (
          <Sprite key={x} x={x + 0.5} y={2.25} class="ruler">
            <text>{origin.column + x}</text>
          </Sprite>
        ))}
      <g style={{ "--colour": colourOf(scene, standings.selected) }}>
        {actions.map(({ line, kind, column, isIllegal }) => (
          <Sprite
            key={line}
            x={column - origin.column + 0.5}
            y={origin.row * ROW_HEIGHT + 0.9}
            class={isIllegal ? "pin illegal" : "pin"}
          >
            <circle r={12} />
            <path d={ICONS[isIllegal ? "close" : kind]} transform="translate(-8 -8)" />
          </Sprite>
        ))}
      </g>
    </g>
  );
}
