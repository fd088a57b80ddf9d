import { type Page, pageOf } from "./page";

/** A rider or a play, as a line of a list. */
export interface Standing {
  readonly index: number;
  /** An illegal plan has none. */
  readonly position?: number;
  readonly name: string;
  /** As CSS. By default it is the game's accent. */
  readonly colour?: string;
  readonly outcome?: string;
  readonly tone?: "good" | "bad" | undefined;
  readonly score?: number | undefined;
}

/** The page of the list that holds the selected line, and an index from each page beside it. */
export interface Standings extends Page<Standing> {
  readonly selected: number;
  readonly previous: number | undefined;
  readonly next: number | undefined;
}

/** As many as there are colours for riders. */
export const PAGE_SIZE = 6;

export function standings(
  order: readonly number[],
  selected: number,
  describe: (index: number) => Standing,
): Standings {
  const place = order.includes(selected) ? order.indexOf(selected) : order.length;
  const page = pageOf(place, PAGE_SIZE, order.length, (from, to) => order.slice(from, to).map(describe));
  return { ...page, selected, previous: order[page.first - PAGE_SIZE], next: order[page.first + PAGE_SIZE] };
}
