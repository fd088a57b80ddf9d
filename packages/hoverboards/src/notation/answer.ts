import type { TextInput } from "@games/core-text";
import { rideAndDrawShared } from "../fast/shared-drawing";
import { resultText } from "./format";
import { parseRace } from "./parse";

/**
 * The kata's output for a whole input: each participant's drawing and score.
 *
 * @throws InputError for the first fault in the text, or the first illegal plan.
 */
export function answer(text: TextInput): string {
  const { course, participants } = parseRace(text);
  return participants.map((participant) => resultText(rideAndDrawShared(course, participant))).join("");
}
