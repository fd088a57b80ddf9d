import type { Scene } from "./scene";

/** The colour of one of a scene's riders. */
export function colourOf({ riders }: Scene, run: number): string {
  return `var(--rider-${riders.findIndex((rider) => rider.run === run)})`;
}
