import type { Mark } from "./engine";

const SLOTS = 60;

/** Leaves no more marks than a timeline can tell apart: in each of its slots, one of each tone. */
export function thinMarks(marks: readonly Mark[], duration: number): Mark[] {
  const slots = new Map<string, Mark>();
  for (const mark of marks) slots.set(mark.tone + Math.floor((mark.tick / duration) * SLOTS), mark);
  return [...slots.values()];
}
