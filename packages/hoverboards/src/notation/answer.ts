import { rideAndSketch } from "../rules/draw";
import { resultText } from "./format";
import { parseRace } from "./parse";

/**
 * The kata's output for a whole input: each participant's drawing and score.
 *
 * @throws InputError for the first fault in the text, or the first illegal plan.
 */
export function answer(text: string): string {
  const { course, participants } = parseRace(text);
  return participants.map((participant) => resultText(rideAndSketch(course, participant))).join("");
}
