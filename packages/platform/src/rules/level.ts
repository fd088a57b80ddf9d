import { InputError, isSpace, type Position, quote, quoteAt } from "@games/core-text";

/** A checked level: two equally long rows, of at least two tiles, that start on `_`. */
export interface Level {
  /** For each tile: a space, `°` (a coin) or `%` (a double coin). */
  readonly sky: string;
  /** For each tile: `_`, a space (a pit) or `!` (an enemy). */
  readonly ground: string;
}

export const NOTHING = " ";
export const COIN = "°";
export const DOUBLE_COIN = "%";
export const TILE = "_";
export const PIT = " ";
export const ENEMY = "!";

/** The ordinal indicator and the ring, which keyboards offer for the degree sign. */
export const COIN_LOOKALIKES = "º˚";

export function isSameLevel(a: Level, b: Level): boolean {
  return a.sky === b.sky && a.ground === b.ground;
}

export type Row = keyof Level;

/** Finds a cell in the text that it came from, if any. */
export type Locate = (row: Row, tile: number) => Position | undefined;

const ROWS: Record<Row, { readonly other: RegExp; readonly hint: string }> = {
  sky: { other: /[^ °%]/g, hint: "The sky holds spaces, ° (a coin) and % (a double coin)." },
  ground: { other: /[^_ !]/g, hint: "The ground holds _ (a tile), spaces (pits) and ! (an enemy)." },
};

function unknownCell(cell: string, row: Row, position: Position | undefined): InputError {
  return new InputError("unknown-cell", `${cell} is not a cell of the ${row}`, { ...position, hint: ROWS[row].hint });
}

function readRow(cells: string, row: Row, locate: Locate): string {
  for (const { 0: cell, index } of cells.matchAll(ROWS[row].other)) {
    const known = isSpace(cell.charCodeAt(0)) || (row === "sky" && COIN_LOOKALIKES.includes(cell));
    if (!known) throw unknownCell(quoteAt(cells, index), row, locate(row, index));
  }
  return cells.replace(/[º˚]/g, COIN).replace(/[^\S ]/g, NOTHING);
}

/** Checks two rows, and spells each cell in one way. */
export function levelOfRows(skyCells: string, groundCells: string, locate: Locate): Level {
  const sky = readRow(skyCells, "sky", locate);
  const ground = readRow(groundCells, "ground", locate);
  if (sky.length !== ground.length) {
    throw new InputError("uneven-rows", `the sky has ${sky.length} cells, but the ground has ${ground.length}`, {
      ...locate(sky.length > ground.length ? "sky" : "ground", Math.min(sky.length, ground.length)),
      hint: "Give both rows one cell for each tile.",
    });
  }
  if (ground.length < 2) {
    throw new InputError("short-level", "a level has at least two tiles", {
      ...locate("ground", 0),
      hint: "Add a _ to the ground.",
    });
  }
  if (ground[0] !== TILE) {
    throw new InputError("bad-start", `the player would start on ${ground[0] === PIT ? "a pit" : "an enemy"}`, {
      ...locate("ground", 0),
      hint: "Make the first tile _.",
    });
  }
  return { sky, ground };
}

/** Checks the kata's matrix: two arrays of one-character strings. */
export function levelOfMatrix(matrix: unknown, locate: Locate = (): undefined => undefined): Level {
  if (!Array.isArray(matrix) || matrix.length !== 2 || !matrix.every(Array.isArray)) {
    throw new InputError("bad-level", "a level is two rows of cells, the sky and then the ground", {
      ...locate("sky", -1),
      hint: 'For example: [[" ", "°", " "], ["_", "!", "_"]]',
    });
  }
  const join = (cells: unknown[], row: Row): string => {
    const tile = cells.findIndex((cell) => typeof cell !== "string" || cell.length !== 1);
    if (tile >= 0) throw unknownCell(quote(String(cells[tile])), row, locate(row, tile));
    return cells.join("");
  };
  const [sky = [], ground = []] = matrix;
  return levelOfRows(join(sky, "sky"), join(ground, "ground"), locate);
}
