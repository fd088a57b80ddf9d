import { clip } from "@games/core-text";
import { laneOf, type Pose, pointsOf, poseAt, ROW_HEIGHT, riderSprite } from "@games/hoverboards/svg";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Shapes } from "../../ui/shapes";
import { Sprite } from "../../workbench/replay/sprite";
import { colourOf } from "./colours";
import { indexAt } from "./position";
import type { Scene } from "./scene";

type Spot = Pick<Pose, "x" | "y">;

const NAME_LENGTH = 12;

export function Riders({ scene, time }: { readonly scene: Scene; readonly time: number }): JSX.Element {
  const { riders, origin, terrain, standings } = scene;
  const lanes = useMemo(() => riders.map(({ trail }, index) => laneOf(trail, index, origin)), [riders, origin]);
  const drawn = riders.map((rider, index) => {
    const lane = lanes[index] as Pose[];
    const at = indexAt(rider, time);
    return { rider, lane, at, spot: poseAt(lane, at), style: { "--colour": colourOf(scene, rider.index) } };
  });
  const present = drawn.filter(({ lane, at }) => at >= 0 && at < lane.length);
  const tags = stack(
    present.map(({ spot }) => spot),
    -terrain.length * ROW_HEIGHT,
  );
  return (
    <g>
      {drawn.map(({ rider, lane, at, spot, style }) => (
        <g key={rider.index} style={style} class={rider.index === standings.selected ? "trail selected" : "trail"}>
          <polyline class="ahead" points={pointsOf(lane)} />
          {at > 0 && <polyline points={pointsOf([...lane.slice(0, Math.ceil(at)), spot])} />}
        </g>
      ))}
      {present.map(({ rider, spot, style }, index) => (
        <g key={rider.index} style={style} class="rider">
          <Shapes of={[riderSprite(spot)]} />
          <Sprite {...(tags[index] as Spot)} class="tag">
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

/** Places a name over each rider, clear of the others. Near the top there is no room, and names go behind instead. */
function stack(spots: readonly Spot[], top: number): Spot[] {
  const tags: Spot[] = [];
  for (const { x, y } of spots) {
    const isHigh = y - top < 3;
    const tag = { x: Math.max(isHigh ? x - 1.2 : x, 2.5), y: y - (isHigh ? 1 : 1.75) };
    while (tags.some((other) => Math.abs(other.x - tag.x) < 3.5 && Math.abs(other.y - tag.y) < 0.7)) {
      tag.y += isHigh ? 0.1 : -0.1;
    }
    tags.push(tag);
  }
  return tags;
}
