import type { Scene } from "./scene";

/** The colour of one of a scene's riders. */
export function colourOf({ riders }: Scene, index: number): string {
  return `var(--rider-${riders.findIndex((rider) => rider.index === index)})`;
}
