import { distance } from "fastest-levenshtein";

const LONGEST_WORD = 64;

const letters = (word: string): string => word.toLowerCase().replace(/[\s_-]/g, "");
const sorted = (word: string): string => [...word].sort().join("");

/** Edit distance, except that two swapped letters are one typo, not two. */
function typoCount(typed: string, known: string): number {
  const edits = distance(typed, known);
  return edits === 2 && sorted(typed) === sorted(known) ? 1 : edits;
}

/**
 * The known word that `typed` is a typo of, if any: one wrong letter, or two for a word of seven letters or more. Case,
 * spaces, hyphens and underscores do not count.
 */
export function nearest(typed: string, known: Iterable<string>): string | undefined {
  if (typed.length > LONGEST_WORD) return undefined;
  let best: string | undefined;
  let fewest = Number.POSITIVE_INFINITY;
  for (const word of known) {
    const count = typoCount(letters(typed), letters(word));
    if (count < fewest && count <= (word.length < 7 ? 1 : 2)) [best, fewest] = [word, count];
  }
  return best;
}

/** A hint for an unknown word: the nearest known one, or else all of them. */
export function suggest(typed: string, known: readonly string[]): string {
  const word = nearest(typed, known);
  if (word !== undefined) return `Did you mean ${word}?`;
  return `Expected ${known.length > 1 ? `${known.slice(0, -1).join(", ")} or ` : ""}${known.at(-1)}.`;
}
