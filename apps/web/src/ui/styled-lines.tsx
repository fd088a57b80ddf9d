import type { StyledLine } from "@games/core-text/explain";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Lines that may be wider than the screen. They start scrolled to the marked difference, if they have one. */
export function StyledLines({ lines }: { readonly lines: readonly StyledLine[] }): JSX.Element {
  const block = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => {
    const pre = block.current as HTMLPreElement;
    pre.scrollLeft = 0;
    const right = pre.querySelector(".bad")?.getBoundingClientRect().right ?? 0;
    const box = pre.getBoundingClientRect();
    if (right > box.right - 20) pre.scrollLeft = right - (box.left + box.width / 2);
  }, [lines]);
  const styled = (span: StyledLine[number]): JSX.Element | string =>
    typeof span === "string" ? span : <span class={span.tone}>{span.text}</span>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
    <pre tabIndex={0} ref={block}>
      {lines.flatMap((line) => [...line.map(styled), "\n"])}
    </pre>
  );
}
