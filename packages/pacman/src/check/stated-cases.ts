import { InputError } from "@games/core-text";
import { formatSequence } from "../notation/format";
import { parseSequence } from "../notation/parse";
import { PowerPellet } from "../rules/entities";

const MAX_ENTITIES = 1000;

/**
 * The one case in a user's text, written exactly as the handout's statement says.
 *
 * @throws InputError for a fault in the text, or for a sequence that the statement does not allow.
 */
export function statedCases(text: string): string[] {
  const sequence = parseSequence(text);
  const outside = (index: number, message: string, hint: string): InputError =>
    new InputError("outside-statement", message, { ...sequence.positionOf(index), hint });
  if (sequence.length > MAX_ENTITIES) {
    const message = `there are ${sequence.length} entities, and the statement promises at most ${MAX_ENTITIES}`;
    throw outside(MAX_ENTITIES, message, "Remove this one and the rest.");
  }
  const pellet = [...sequence].findIndex((entity) => entity instanceof PowerPellet);
  if (pellet >= 0) throw outside(pellet, "the statement has no PowerPellet", "Remove each PowerPellet.");
  return [formatSequence(sequence)];
}
