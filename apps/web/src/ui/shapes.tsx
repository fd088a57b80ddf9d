import { type Child, sprite } from "@games/core-text/svg";
import { type ComponentChild, type ComponentChildren, h, type JSX } from "preact";

/** Renders a package's drawings, which are plain data. */
export function Shapes({ of }: { readonly of: readonly Child[] }): JSX.Element {
  return <>{of.map(render)}</>;
}

function render(child: Child): ComponentChild {
  return typeof child === "object" ? h(child.tag, child.attributes, child.children.map(render)) : child;
}

interface SpriteProps {
  readonly x: number;
  readonly y: number;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** Puts a drawing on a board. Inside it, a column is 24 units wide. */
export function Sprite({ x, y, class: name, children }: SpriteProps): JSX.Element {
  return (
    <g class={name} {...sprite({ x, y }, []).attributes}>
      {children}
    </g>
  );
}
