import { tilePose, tileSprite } from "@games/platform/svg";
import type { JSX } from "preact";
import { Shapes } from "../../ui/shapes";
import { Sprite } from "../../workbench/replay/sprite";
import type { Scene } from "./scene";

interface Props {
  readonly scene: Scene;
  /** The tile whose coin is being taken in mid-move. */
  readonly grabbed: number | undefined;
}

export function Level({ scene: { width, origin, sky, ground, taken }, grabbed }: Props): JSX.Element {
  return (
    <g>
      {Array.from(ground, (cell, x) => {
        const tile = origin.column + x;
        const isTaken = tile === grabbed || taken.includes(tile);
        return (
          <Sprite key={tile} {...tilePose(x)}>
            <Shapes
              of={[tileSprite({ tile, sky: sky.charAt(x), ground: cell, isLast: tile === width - 1, isTaken })]}
            />
          </Sprite>
        );
      })}
    </g>
  );
}
