import { formatResult } from "./format";
import { parseRace } from "./parse";
import { ride } from "./ride";

/**
 * The kata's output for a whole input: each participant's drawing and score.
 *
 * @throws InputError for the first fault in the text, or the first illegal plan.
 */
export function answer(text: string): string {
  const { course, participants } = parseRace(text);
  return participants.map((participant) => formatResult(ride(course, participant))).join("");
}
