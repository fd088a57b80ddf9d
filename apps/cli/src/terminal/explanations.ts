import type { StyledLine } from "@games/core-text/explain";
import { printAnswers } from "../io/answers";
import type { Io } from "../io/io";
import type { Items } from "../io/source";
import { paint } from "./paint";

/** Prints each item's explanation, with a blank line between them. Returns the exit status. */
export function printExplanations<Item>(
  items: Items<Item>,
  io: Io,
  explain: (item: Item) => Iterable<StyledLine>,
): number {
  let gap = "";
  return printAnswers(items, { json: false }, io, (item, write) => {
    write(gap);
    gap = "\n";
    for (const line of paint(explain(item), io.stdout)) write(line);
  });
}
