import { InputError, type InputErrorCode, quote, readLines, type TextInput, textOf } from "@games/core-text";
import { DOT, type Entity, PowerPellet } from "../rules/entities";
import { type Cell, type Direction, distances, type Maze, type Point, STEPS } from "./maze";

/** The maze that is played unless another is given. */
export const STANDARD_MAZE: string = `\
#######################
#o....#.........#....o#
#.###.#.###.###.#.###.#
#.........#.#.........#
###.#.###.#.#.###.#.###
#...#...#.....#...#...#
#.#####.#######.#####.#
#.....#...   ...#.....#
#####.#.###-###.#.#####
     ...#GG GG#...
#####.#.#######.#.#####
#.....#... F ...#.....#
#.###.###.#.#.###.###.#
#...#.....#.#.....#...#
###.#.###.#.#.###.#.###
#.....#....P....#.....#
#.###.#.#######.#.###.#
#o...................o#
#######################
`;

const MAX_SIDE = 60;
const MAX_HOMES = 4;
const FOOD: Readonly<Record<string, Entity>> = { ".": DOT, o: new PowerPellet() };
const LEGEND = "A maze has # wall, . dot, o pellet, P Pac-Man, G ghost, F fruit, - ghosts' door, and spaces.";

interface WrittenCell extends Cell {
  readonly exits: Map<Direction, Cell>;
  readonly symbol: string;
  readonly line: number;
}

type Rows = readonly (readonly (WrittenCell | undefined)[])[];

/**
 * Reads a maze. Empty lines are skipped, and short rows are padded with spaces.
 *
 * @throws InputError for the first fault.
 */
export function parseMaze(text: TextInput): Maze {
  const rows = readRows(text);
  const cells = rows.flat().filter((cell) => cell !== undefined);
  for (const cell of cells) connect(cell, rows);

  const marked = (symbol: string, name: string, limit: number): WrittenCell[] => {
    const found = cells.filter((cell) => cell.symbol === symbol);
    if (found[limit])
      throw fault("bad-maze", `one ${symbol} too many: a maze has at most ${limit} ${name}`, found[limit]);
    return found;
  };
  const [start] = marked("P", "start for Pac-Man", 1);
  const homes = marked("G", "ghosts", MAX_HOMES);
  const [fruitCell] = marked("F", "place for fruit", 1);
  if (start === undefined) throw fault("bad-maze", "the maze has no start: write P where Pac-Man begins");
  if (homes.length === 0) throw fault("bad-maze", "the maze has no ghosts: write G where they begin");
  if (!cells.some(({ food }) => food)) throw fault("bad-maze", "the maze has no dots: write . for each");

  const corridors = new Set(distances([start], ({ isDoor }) => !isDoor).keys());
  const lost = cells.find((cell) => (cell.food || cell === fruitCell) && !corridors.has(cell));
  if (lost)
    throw fault("unreachable", `Pac-Man cannot reach this ${lost.food ? foodName(lost) : "fruit"}`, lost, OPEN_IT);
  const open = distances([start]);
  const trapped = homes.find((home) => !open.has(home));
  if (trapped) throw fault("unreachable", "this ghost cannot get out", trapped, OPEN_IT);

  const width = rows[0]?.length ?? 0;
  return { width, height: rows.length, rows, corridors, start, homes, fruitCell: fruitCell ?? start };
}

const OPEN_IT = "Open a way to it, or remove it.";
const foodName = ({ food }: Cell): string => (food === DOT ? "dot" : "pellet");

/** A line of the text. */
interface WrittenRow {
  readonly content: string;
  readonly line: number;
}

/** The lines that hold the maze's rows. */
function findRows(text: string): WrittenRow[] {
  const filled: WrittenRow[] = [];
  const onlySpaces: WrittenRow[] = [];
  for (const lines = readLines(text, LEGEND); lines.next(); ) {
    const row = { content: lines.content(), line: lines.number };
    // This looks at the text as it was typed, because in the cursor's text a code fence has become spaces too.
    const [spaces] = /^[ \u00a0]+(?=[\r\n]|$)/.exec(text.slice(lines.start)) ?? [];
    if (row.content !== "") checkRow(row, filled.push(row));
    else if (spaces !== undefined) checkRow(row, onlySpaces.push({ ...row, content: spaces }));
  }
  const width = Math.max(...filled.map(({ content }) => content.length));
  const corridors = onlySpaces.filter(({ content, line }) => {
    const isInside = line > (filled[0] as WrittenRow).line && line < (filled.at(-1) as WrittenRow).line;
    if (!isInside) return content.length === width;
    if (content.length >= width) return true;
    throw new InputError("uneven-rows", "this line has only spaces, but too few for a row of the maze", {
      line,
      column: content.length + 1,
      hint: `For an empty corridor, write ${width} spaces. Otherwise, delete the line.`,
    });
  });
  const rows = [...filled, ...corridors.map(({ line }) => ({ content: "", line }))].sort((a, b) => a.line - b.line);
  for (const [index, row] of rows.entries()) checkRow(row, index + 1);
  return rows;
}

function checkRow({ content, line }: WrittenRow, count: number): void {
  const unknown = /[^#.oPGF \u00a0-]/u.exec(content);
  if (unknown) {
    const details = { line, column: unknown.index + 1, hint: LEGEND };
    throw new InputError("unknown-cell", `${quote(unknown[0])} is not a cell of a maze`, details);
  }
  if (count > MAX_SIDE || content.length > MAX_SIDE) {
    const details = { line, column: content.length > MAX_SIDE ? MAX_SIDE + 1 : 1, hint: "Make it smaller." };
    throw new InputError("too-large", `a maze has at most ${MAX_SIDE} rows and ${MAX_SIDE} columns`, details);
  }
}

function readRows(text: TextInput): Rows {
  const written = findRows(textOf(text));
  const width = Math.max(...written.map(({ content }) => content.length));
  return written.map(({ content, line }, y) =>
    [...content.padEnd(width)].map((symbol, x): WrittenCell | undefined =>
      symbol === "#" ? undefined : { x, y, line, symbol, exits: new Map(), food: FOOD[symbol], isDoor: symbol === "-" },
    ),
  );
}

function connect(cell: WrittenCell, rows: Rows): void {
  for (const [direction, step] of Object.entries(STEPS) as [Direction, Point][]) {
    const row = rows[cell.y + step.y];
    // A step off the left or right edge comes in at the other one.
    const next = row?.at((cell.x + step.x) % row.length);
    if (next !== undefined && next !== cell) cell.exits.set(direction, next);
  }
}

function fault(code: InputErrorCode, message: string, cell?: WrittenCell, hint: string = LEGEND): InputError {
  return new InputError(code, message, { line: cell?.line ?? 1, column: (cell?.x ?? 0) + 1, hint });
}
