import type { TimelineMark } from "./engine";

const SLOTS = 60;

/** Drops marks that would overlap. The timeline is divided into slots, and each keeps one mark of each tone. */
export function thinMarks(marks: readonly TimelineMark[], duration: number): TimelineMark[] {
  const slots = new Map<string, TimelineMark>();
  for (const mark of marks) slots.set(mark.tone + Math.floor((mark.tick / duration) * SLOTS), mark);
  return [...slots.values()];
}
