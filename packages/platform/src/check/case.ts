import { parsePlays } from "../notation/parse";
import type { Play } from "../rules/play";

/** A right solution may count on the kata's 10 tiles and 10 inputs. */
export const SIZE = 10;

/** A play of the kata's size. The sky is padded with spaces, the ground with its last cell, and the inputs with U. */
export function tenTiles(sky: string, ground: string, inputs: string): Play {
  const level = { sky: sky.padEnd(SIZE), ground: ground.padEnd(SIZE, ground.at(-1)) };
  return { level, inputs: inputs.padEnd(SIZE, "U") };
}

/** The play in a case, which is one line of JSON. */
export function playOf(input: string): Play {
  const [first] = parsePlays(input);
  return first as Play;
}
