import { attempt, isInputError } from "@games/core-text";
import { ride } from "../notation/answer";
import type { Race } from "../notation/parse";

/** The best score, and then a line for each participant that compares theirs with it. */
export function* standings({ course, participants }: Race, best: number): Iterable<string> {
  yield `Best score: ${best}\n`;
  for (const participant of participants) {
    const result = attempt(() => ride(course, participant));
    if (isInputError(result)) {
      yield `${participant.name}: an illegal plan (line ${result.line}: ${result.message})\n`;
      continue;
    }
    const gap = best - result.score;
    const standing = gap === 0 ? "the best" : gap > 0 ? `${gap} short of the best` : `${-gap} more, with longer jumps`;
    yield `${participant.name}: ${result.score}, ${standing}\n`;
  }
}
