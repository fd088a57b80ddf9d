import { clip } from "@games/core-text";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Sprite } from "../../workbench/replay/sprite";
import { colourOf } from "./colours";
import { indexAt, laneOf, type Pose, poseAt, ROW_HEIGHT, type Spot } from "./lane";
import type { Scene } from "./scene";

const NAME_LENGTH = 12;

export function Riders({ scene, time }: { readonly scene: Scene; readonly time: number }): JSX.Element {
  const { riders, origin, terrain, standings } = scene;
  const lanes = useMemo(
    () => riders.map(({ trail }, index) => laneOf(trail, origin, 0.2 + 0.1 * index)),
    [riders, origin],
  );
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
          <Sprite {...spot}>
            <path class="deck" d="M-13-3h22q4 0 6-3" />
            <path class="limbs" d="M-7-5l3-7 3-3 6 4v6M-1-15l2-9M-9-21l10-3 9 4" />
            <circle cx={3} cy={-30} r={4.5} />
          </Sprite>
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

function pointsOf(lane: readonly Spot[]): string {
  return lane.map(({ x, y }) => `${Math.round(x * 100) / 100},${Math.round(y * 100) / 100}`).join(" ");
}
