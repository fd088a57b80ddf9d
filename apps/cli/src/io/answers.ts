import { isInputError } from "@games/core-text";
import type { Io, Piece } from "./io";
import { jsonLine, Output } from "./output";
import type { Items } from "./source";
import { BAD_INPUT, OK } from "./stop";

/**
 * Streams what `render` writes for each item. An illegal item is reported in its turn, and the rest are still
 * answered.
 */
export function printAnswers<Item>(
  { source, items }: Items<Item>,
  { json }: { readonly json: boolean },
  io: Io,
  render: (item: Item, write: (piece: Piece) => void) => void,
): number {
  const output = new Output(io.stdout);
  const write = (piece: Piece): void => output.add(piece);
  let status = OK;
  for (const item of items) {
    try {
      render(item, write);
    } catch (error) {
      if (!isInputError(error)) throw error;
      const { code, line, column, message, hint } = error;
      if (json) output.add(jsonLine({ error: { code, line, column, message, hint } }));
      output.flush();
      io.stderr.write(source.describe(error));
      status = BAD_INPUT;
    }
  }
  output.flush();
  return status;
}
