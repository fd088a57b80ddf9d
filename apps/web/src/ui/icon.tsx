import type { JSX } from "preact";

/** Strokes on a grid of 16. */
export const ICONS = {
  play: "M5 3l8 5-8 5z",
  pause: "M5.5 3v10M10.5 3v10",
  stop: "M4 4h8v8H4z",
  restart: "M4 3v10M12.5 3.5L6.5 8l6 4.5z",
  left: "M10 3.5L5.5 8l4.5 4.5",
  right: "M6 3.5L10.5 8 6 12.5",
  undo: "M6 3L3 6l3 3M3 6h6.5a3.5 3.5 0 010 7H7",
  redo: "M10 3l3 3-3 3M13 6H6.5a3.5 3.5 0 000 7H9",
  open: "M2 13V3.5h4L7.5 5H14v8z",
  share: "M6.5 9.5l3-3M7.5 4.5l1-1a2.8 2.8 0 014 4l-1 1M8.5 11.5l-1 1a2.8 2.8 0 01-4-4l1-1",
  dice: "M2.5 2.5h11v11h-11zM5.5 5.5h.1M8 8h.1M10.5 10.5h.1",
  copy: "M5.5 5.5h8v8h-8zM2.5 10.5v-8h8",
  download: "M8 2.5V10M5 7l3 3 3-3M3 13.5h10",
  close: "M4 4l8 8M12 4l-8 8",
  plus: "M8 3v10M3 8h10",
  star: "M8 2l1.8 4 4.2.4-3.2 2.8 1 4.3L8 11.3l-3.8 2.2 1-4.3L2 6.4 6.2 6z",
  pointer: "M4 2.5l9 5-4 1.5-1.5 4z",
  erase: "M6 13L2.5 9.5l7-7L14 7l-6 6zM5.5 6.5L10 11M6 13h7",
  flat: "M2.5 12.5h11",
  up: "M8 13V3M4 7l4-4 4 4",
  forward: "M3 8h10M9 4l4 4-4 4",
  ramp_up: "M3 13L13 3",
  ramp_down: "M3 3l10 10",
  jump: "M2 12.5C4 2 11 2 13 12M10 10l3 2.5L14.5 9",
  loop: "M2 13h6a4.5 4.5 0 000-9 4.5 4.5 0 000 9h6",
} as const;

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { readonly name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
