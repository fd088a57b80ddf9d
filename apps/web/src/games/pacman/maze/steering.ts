import type { Direction, Point } from "@games/pacman/maze";
import { isIn } from "../../../ui/events";

const KEYS: Readonly<Record<string, Direction>> = {
  ArrowUp: "up",
  ArrowLeft: "left",
  ArrowDown: "down",
  ArrowRight: "right",
  KeyW: "up",
  KeyA: "left",
  KeyS: "down",
  KeyD: "right",
};
const SWIPE_PIXELS = 14;

/** Keys are matched by their position, so WASD has the same shape on every keyboard layout. */
export function directionOfKey({ code, key }: KeyboardEvent): Direction | undefined {
  return KEYS[code] ?? KEYS[key];
}

/** Whether a key presses the main button. Enter and Space are left to a button, or a link elsewhere, that has the focus. */
export function isActionKey(event: KeyboardEvent): boolean {
  const { key } = event;
  return (
    key.toLowerCase() === "p" || (!isIn(event, "button, a:not([aria-current])") && (key === "Enter" || key === " "))
  );
}

/** The direction of a swipe, once it is long enough to tell. */
export function directionOfSwipe(from: Point, to: Point): Direction | undefined {
  const [right, down] = [to.x - from.x, to.y - from.y];
  if (Math.hypot(right, down) < SWIPE_PIXELS) return undefined;
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}
