import { courseShapes, ROW_HEIGHT } from "@games/hoverboards/svg";
import type { JSX } from "preact";
import { ICONS } from "../../ui/icon";
import { Shapes, Sprite } from "../../ui/shapes";
import type { Scene } from "./scene";

/** The parts that do not move: the course, and the selected rider's plan under it. */
export function Course({ scene }: { readonly scene: Scene }): JSX.Element {
  const { origin, markers, riders, standings } = scene;
  return (
    <g>
      {origin.row === 0 && <rect class="earth" x={-100} y={0} width={400} height={3} />}
      <Shapes of={courseShapes(scene)} />
      <g style={{ "--colour": riders.find(({ index }) => index === standings.selected)?.colour }}>
        {markers.map(({ action, column, isIllegal }) => (
          <Sprite
            key={column}
            x={column - origin.column + 0.5}
            y={origin.row * ROW_HEIGHT + 0.9}
            class={isIllegal ? "pin illegal" : "pin"}
          >
            <circle r={12} />
            <path d={ICONS[isIllegal ? "close" : action.kind]} transform="translate(-8 -8)" />
          </Sprite>
        ))}
      </g>
    </g>
  );
}
