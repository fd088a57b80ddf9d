import { clip } from "@games/core-text";
import type { Pose } from "@games/core-text/svg";
import { indexAt, laneOf, placeTags, pointsOf, poseAt, ROW_HEIGHT, riderSprite } from "@games/hoverboards/svg";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Shapes, Sprite } from "../../ui/shapes";
import type { Scene } from "./scene";

const NAME_LENGTH = 12;

export function Riders({ scene, time }: { readonly scene: Scene; readonly time: number }): JSX.Element {
  const { riders, origin, terrain, standings } = scene;
  const lanes = useMemo(() => riders.map(({ trail }, index) => laneOf(trail, index, origin)), [riders, origin]);
  const drawn = riders.map((rider, index) => {
    const lane = lanes[index] as Pose[];
    const at = indexAt(rider, time);
    return { rider, lane, at, spot: poseAt(lane, at), style: { "--colour": rider.colour } };
  });
  const present = drawn.filter(({ lane, at }) => at >= 0 && at < lane.length);
  const tags = placeTags(
    present.map(({ spot }) => spot),
    -terrain.length * ROW_HEIGHT,
  );
  return (
    <g>
      {drawn.map(({ rider, lane, at, spot, style }) => (
        <g
          key={rider.index}
          data-rider={rider.index}
          style={style}
          class={rider.index === standings.selected ? "trail selected" : "trail"}
        >
          <polyline class="ahead" points={pointsOf(lane)} />
          {at > 0 && <polyline points={pointsOf([...lane.slice(0, Math.ceil(at)), spot])} />}
        </g>
      ))}
      {present.map(({ rider, spot, style }, index) => (
        <g key={rider.index} data-rider={rider.index} style={style} class="rider">
          <Shapes of={[riderSprite(spot)]} />
          <Sprite {...(tags[index] as Pose)} class="tag">
            <text x={12}>
              {clip(rider.name, NAME_LENGTH)} {rider.score}
              {!rider.isLegal && " ✕"}
            </text>
          </Sprite>
        </g>
      ))}
    </g>
  );
}
