import { sprite } from "@games/core-text/svg";
import type { ComponentChildren, JSX } from "preact";

interface Props {
  readonly x: number;
  readonly y: number;
  /** Clockwise, in degrees. */
  readonly turn?: number;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** Puts a drawing on a board. Inside it, a column is 24 units wide. */
export function Sprite({ x, y, turn, class: name, children }: Props): JSX.Element {
  return (
    <g class={name} {...sprite({ x, y, turn }, []).attributes}>
      {children}
    </g>
  );
}
