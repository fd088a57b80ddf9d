import type { Kata } from "@games/core-text/check";
import { kata as createKata } from "@games/platform/check";

export function kata(): Kata {
  return createKata();
}
