/** A part of a long list. */
export interface Page<Item> {
  readonly items: readonly Item[];
  /** The index of the first item, and the length of the whole list. */
  readonly first: number;
  readonly count: number;
}

/** The page that holds an index. */
export function pageOf<Item>(
  index: number,
  size: number,
  count: number,
  slice: (from: number, to: number) => Item[],
): Page<Item> {
  const first = Math.floor(Math.max(0, Math.min(index, count - 1)) / size) * size;
  return { items: slice(first, Math.min(first + size, count)), first, count };
}
