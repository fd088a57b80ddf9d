import { describeValue, InputError, type Position, plural, quoteAt, replaceCharacters, SPACES } from "@games/core-text";
import { COIN, type Level, NOTHING, PIT, type RowName, TILE } from "../rules/level";

/** The ordinal indicator and the ring, which keyboards offer for the degree sign. */
export const COIN_LOOKALIKES = "º˚";

/** Finds a cell in the text that it came from, if any. */
type LocateCell = (row: RowName, tile: number) => Position | undefined;

const ROWS: Record<RowName, { readonly other: RegExp; readonly hint: string }> = {
  sky: { other: /[^ °%]/g, hint: "The sky holds spaces, ° (a coin) and % (a double coin)." },
  ground: { other: /[^_ !]/g, hint: "The ground holds _ (a tile), spaces (pits) and ! (an enemy)." },
};

function unknownCell(cell: string, row: RowName, position: Position | undefined): InputError {
  return new InputError("unknown-cell", `${cell} is not a cell of the ${row}`, { ...position, hint: ROWS[row].hint });
}

export function readRow(cells: string, row: RowName, locate: LocateCell | undefined): string {
  return replaceCharacters(cells, ROWS[row].other, (cell) => {
    if (SPACES.includes(cell)) return NOTHING;
    if (row === "sky" && COIN_LOOKALIKES.includes(cell)) return COIN;
    const tile = cells.indexOf(cell);
    throw unknownCell(quoteAt(cells, tile), row, locate?.(row, tile));
  });
}

/** Checks two rows, and spells each cell in one way. */
export function levelOfRows(skyCells: string, groundCells: string, locate?: LocateCell): Level {
  const sky = readRow(skyCells, "sky", locate);
  const ground = readRow(groundCells, "ground", locate);
  if (sky.length !== ground.length) {
    const message = `the sky has ${plural(sky.length, "cell")}, but the ground has ${ground.length}`;
    throw new InputError("uneven-rows", message, {
      ...locate?.(sky.length > ground.length ? "sky" : "ground", Math.min(sky.length, ground.length)),
      hint: "Give both rows one cell for each tile.",
    });
  }
  if (ground.length < 2) {
    throw new InputError("short-level", "a level has at least two tiles", {
      ...locate?.("ground", 0),
      hint: "Add a _ to the ground.",
    });
  }
  if (ground[0] !== TILE) {
    throw new InputError("bad-start", `the player would start on ${ground[0] === PIT ? "a pit" : "an enemy"}`, {
      ...locate?.("ground", 0),
      hint: "Make the first tile _.",
    });
  }
  return { sky, ground };
}

/** Checks the kata's matrix: two arrays of one-character strings. */
export function levelOfMatrix(matrix: unknown, locate?: LocateCell): Level {
  const [sky, ground] = Array.isArray(matrix) && matrix.length === 2 ? matrix : [];
  if (!Array.isArray(sky) || !Array.isArray(ground)) {
    throw new InputError("bad-level", "a level is two rows of cells, the sky and then the ground", {
      ...locate?.("sky", -1),
      hint: 'For example: [[" ", "°", " "], ["_", "!", "_"]]',
    });
  }
  const join = (cells: unknown[], row: RowName): string => {
    const tile = cells.findIndex((cell) => typeof cell !== "string" || cell.length !== 1);
    if (tile >= 0) throw unknownCell(describeValue(cells[tile]), row, locate?.(row, tile));
    return cells.join("");
  };
  return levelOfRows(join(sky, "sky"), join(ground, "ground"), locate);
}
