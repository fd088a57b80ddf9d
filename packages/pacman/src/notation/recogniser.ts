import { characterCodes } from "@games/core-text";
import type { Entity } from "../rules/entities";
import { FIRST_ENTITY, SEPARATOR, trieFor, UNKNOWN } from "./trie";

/** The text is read in short pieces, which lets V8 optimise the inner loop as a function of its own. */
const PIECE = 256;

/** How many entities a scan found. If it stopped early, `start` and `end` are the cell at which it stopped. */
export interface Scan {
  readonly count: number;
  readonly isUnknown: boolean;
  readonly start: number;
  readonly end: number;
}

/** Reads entity names from one text without making a string of any. */
export interface Recogniser {
  /** The index of each entity that the last `read` found, in order. */
  readonly found: Uint16Array;
  /** Reads between two offsets. It stops early at a cell that is unknown, or once it has found `limit` entities. */
  read(from: number, to: number, limit?: number): Scan;
}

/** This is a closure and not a class, so that V8 can treat its arrays as constants. */
export function createRecogniser(text: string, entities: readonly Entity[]): Recogniser {
  const codes = characterCodes(text);
  const { kinds, table, start: cellStart } = trieFor(entities);
  // Each entity takes a letter and a separator at least. Only the pages that get written take real memory.
  const found = new Uint16Array((text.length >> 1) + 2);
  const progress = { state: 0, count: 0 };

  const kindAt = (offset: number): number => kinds[codes[offset] as number] as number;
  const advance = (state: number, kind: number): number => table[state + kind] as number;

  /** Notes what a cell held. Returns the state for the next one, or the same outcome if the scan must stop. */
  const endCell = (outcome: number, limit: number): number => {
    if (outcome > FIRST_ENTITY) return outcome === UNKNOWN ? outcome : cellStart;
    found[progress.count] = FIRST_ENTITY - outcome;
    return ++progress.count === limit ? outcome : cellStart;
  };

  /** Returns where it stopped. If that is early, it is on a separator, and the state is negative. */
  const readPiece = (from: number, to: number, limit: number): number => {
    let { state } = progress;
    // `| 0` tells V8 once that these are small integers; otherwise it checks them at every character.
    let offset = from | 0;
    for (const end = to | 0; offset < end; offset++) {
      state = advance(state, kindAt(offset));
      if (state >= 0) continue;
      state = endCell(state, limit);
      if (state < 0) break;
    }
    progress.state = state;
    return offset;
  };

  const read = (from: number, to: number, limit: number = found.length): Scan => {
    progress.state = cellStart;
    progress.count = 0;
    let end = from;
    while (end < to && progress.state >= 0) end = readPiece(end, Math.min(end + PIECE, to), limit);
    // The end of the range ends a cell, as a separator would.
    if (progress.state >= 0) progress.state = endCell(advance(progress.state, SEPARATOR), limit);
    let start = end;
    while (start > from && kindAt(start - 1) !== SEPARATOR) start--;
    return { count: progress.count, isUnknown: progress.state === UNKNOWN, start, end };
  };
  return { found, read };
}
