import { sprite } from "@games/core-text/svg";
import type { ComponentChildren, JSX } from "preact";

interface Props {
  readonly x: number;
  readonly y: number;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** Puts a drawing on a board. Inside it, a column is 24 units wide. */
export function Sprite({ x, y, class: name, children }: Props): JSX.Element {
  return (
    <g class={name} {...sprite({ x, y }, []).attributes}>
      {children}
    </g>
  );
}
