import { isInputError } from "@games/core-text";
import type { Arguments } from "./arguments";
import { BAD_INPUT, type Io, OK } from "./io";
import { jsonLine, Output } from "./output";
import type { Items } from "./source";

/**
 * Streams what `render` makes of each item, whole or in pieces. An illegal item is reported in its turn, and the rest
 * are still answered.
 */
export function printAnswers<Item>(
  { source, items }: Items<Item>,
  args: Arguments,
  io: Io,
  render: (item: Item) => string | Iterable<string>,
): number {
  const output = new Output(io.stdout);
  let status = OK;
  for (const item of items) {
    try {
      const answer = render(item);
      if (typeof answer === "string") output.add(answer);
      else for (const piece of answer) output.add(piece);
    } catch (error) {
      if (!isInputError(error)) throw error;
      const { code, line, column, message, hint } = error;
      if (args.flag("json")) output.add(jsonLine({ error: { code, line, column, message, hint } }));
      output.flush();
      io.stderr.write(source.describe(error));
      status = BAD_INPUT;
    }
  }
  output.flush();
  return status;
}
