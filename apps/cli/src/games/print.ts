import { isInputError } from "@games/core-text";
import type { StyledLine } from "@games/core-text/explain";
import type { Arguments } from "../arguments/arguments";
import type { Items } from "../io/input";
import type { Io, Piece } from "../io/io";
import { jsonLine, Output } from "../io/output";
import { BAD_INPUT, OK } from "../io/stop";
import { paint } from "../terminal/paint";

/** Prints what `render` writes for each item. An illegal item is reported in its turn, and the rest still follow. */
export function printAnswers<Item>(
  { input, items }: Items<Item>,
  args: Arguments,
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
      if (args.flag("json")) output.add(jsonLine({ error: { code, line, column, message, hint } }));
      output.flush();
      io.stderr.write(input.describe(error));
      status = BAD_INPUT;
    }
  }
  output.flush();
  return status;
}

/** Prints each item's explanation, with a blank line between them. Returns the exit status. */
export function printExplanations<Item>(
  items: Items<Item>,
  args: Arguments,
  io: Io,
  explain: (item: Item) => Iterable<StyledLine>,
): number {
  let gap = "";
  return printAnswers(items, args, io, (item, write) => {
    write(gap);
    gap = "\n";
    for (const line of paint(explain(item), io.stdout)) write(line);
  });
}
