import type { Kata } from "@games/core-text/check";
import { kata as createKata } from "@games/hoverboards/check";

export function kata(): Kata {
  return createKata();
}
