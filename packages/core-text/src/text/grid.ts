const SPACE = 0x20;
const LINE_FEED = 0x0a;
const decoder = /* @__PURE__ */ new TextDecoder();

/**
 * A rectangle of ASCII cells, with columns counted from the left and rows from the bottom. It is stored as the bytes
 * of its own text, top row first and line ends included, so printing it is one copy.
 */
export class Grid {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** The cells, for work on many at once. See {@link Grid.index}. */
  readonly bytes: Uint8Array;

  /** A grid of spaces. */
  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.bytes = new Uint8Array((width + 1) * height);
    this.clear();
  }

  /** A grid that holds equally long rows of ASCII, given top first. */
  static of(rows: readonly string[]): Grid {
    const grid = new Grid(rows[0]?.length ?? 0, rows.length);
    new TextEncoder().encodeInto(rows.join("\n"), grid.bytes);
    return grid;
  }

  /** Makes every cell a space. */
  clear(): void {
    this.bytes.fill(SPACE);
    for (let row = 0; row < this.height; row++) this.bytes[this.index(this.width, row)] = LINE_FEED;
  }

  /** The character code in a cell, or 0 outside the grid. */
  at(column: number, row: number): number {
    const inside = column >= 0 && column < this.width && row >= 0 && row < this.height;
    return inside ? (this.bytes[this.index(column, row)] as number) : 0;
  }

  /** Writes a character code into a cell, which must be inside the grid. */
  set(column: number, row: number, code: number): void {
    this.bytes[this.index(column, row)] = code;
  }

  /** The rows, top first. */
  rows(): string[] {
    return this.toString().split("\n", this.height);
  }

  /** The rows, top first, each ending in a line feed. */
  toString(): string {
    return decoder.decode(this.bytes);
  }

  /** Where a cell is in {@link Grid.bytes}. The cell to its right is the next byte. */
  index(column: number, row: number): number {
    return (this.height - 1 - row) * (this.width + 1) + column;
  }
}
