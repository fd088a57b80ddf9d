import type { Child } from "@games/core-text/svg";
import { type ComponentChild, h, type JSX } from "preact";

/** Renders a package's drawings, which are plain data. */
export function Shapes({ of }: { readonly of: readonly Child[] }): JSX.Element {
  return <>{of.map(render)}</>;
}

function render(child: Child): ComponentChild {
  return typeof child === "object" ? h(child.tag, child.attributes, child.children.map(render)) : child;
}
