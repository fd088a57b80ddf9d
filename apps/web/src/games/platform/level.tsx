import type { JSX } from "preact";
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
        return (
          <Sprite key={tile} x={x + 0.5} y={-0.6}>
            {tile === width - 1 && <path class="flag" d="M8 0v-27l11 4-11 4" />}
            {cell !== " " && <rect class="soil" x={-11.5} width={23} height={24} rx={2} />}
            {cell !== " " && <rect class="turf" x={-12} width={24} height={4.5} rx={2} />}
            {cell === "!" && <Enemy />}
            {sky[x] !== " " && <Coin isDouble={sky[x] === "%"} isTaken={tile === grabbed || taken.includes(tile)} />}
            <text class="tile-number" y={15}>
              {tile + 1}
            </text>
          </Sprite>
        );
      })}
    </g>
  );
}

function Enemy(): JSX.Element {
  return (
    <g class="enemy">
      <path d="M-9 0l-1-11 4.5 2.5L-4-15l4 4 4-4 1.5 6.5L10-11 9 0z" />
      <path class="eyes" d="M-5-6.5l2.5 1.5M5-6.5L2.5-5" />
    </g>
  );
}

function Coin({ isDouble, isTaken }: { readonly isDouble: boolean; readonly isTaken: boolean }): JSX.Element {
  return (
    <g class={isTaken ? "coin taken" : "coin"}>
      {(isDouble ? [-3, 3] : [0]).map((x) => (
        <g key={x} transform={`translate(${x} ${-40 + x / 2})`}>
          <circle r={5.5} />
          <path d="M0-2.2v4.4" />
        </g>
      ))}
    </g>
  );
}
