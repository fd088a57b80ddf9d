import type { Position } from "@games/core-text";
import type { Inputs } from "../rules/game";
import { type Level, levelOfMatrix } from "../rules/level";
import { readMoves } from "./parse-inputs";
import { Tokens } from "./tokens";

/** A level, its inputs if it has any, and where it starts. */
export interface Entry extends Position {
  readonly level: Level;
  readonly moves: Inputs | undefined;
}

/** What a line of one of the JSON forms looks like, as against a title such as `[Level 1]`. */
export const JSON_LINE = /^\s*(\{|\[\s*($|[[{]))|\[\s*\[|edaPlatform\s*\(/i;

const ARROWS = ["➞", "→", "->", "=>"];

/** Reads objects, bare matrices and calls, from `offset` to the end of the text. */
export function* readJson(text: string, offset: number): Iterable<Entry> {
  const tokens = new Tokens(text, offset);
  while (tokens.token !== "") {
    const position = tokens.position(tokens.offset);
    if (tokens.token === "{") yield { ...position, ...readObject(tokens) };
    else if (tokens.token === "[") yield { ...position, level: readMatrix(tokens), moves: undefined };
    else if (tokens.token.toLowerCase() === "edaplatform") yield { ...position, ...readCall(tokens) };
    else throw tokens.unexpected("an object, a matrix or a call of edaPlatform");
  }
}

function readObject(tokens: Tokens): Pick<Entry, "level" | "moves"> {
  const start = tokens.offset;
  let level: Level | undefined;
  let moves: Inputs | undefined;
  tokens.list("{", "}", () => {
    const { offset } = tokens;
    const key = tokens.string("a key").toLowerCase();
    tokens.expect(":");
    if ((key === "level" && level) || (key === "inputs" && moves))
      throw tokens.error(`"${key}" is given twice`, offset);
    if (key === "level") level = readMatrix(tokens);
    else if (key === "inputs") moves = readInputs(tokens);
    else tokens.skipValue();
  });
  if (level === undefined) throw tokens.error('this object has no "level"', start);
  return { level, moves };
}

function readCall(tokens: Tokens): Pick<Entry, "level" | "moves"> {
  tokens.advance();
  tokens.expect("(");
  const level = readMatrix(tokens);
  tokens.expect(",");
  const moves = readInputs(tokens);
  tokens.accept(",");
  tokens.expect(")");
  tokens.accept(";");
  if (ARROWS.some((arrow) => tokens.accept(arrow))) tokens.string("the result");
  tokens.accept(";");
  return { level, moves };
}

function readMatrix(tokens: Tokens): Level {
  const start = tokens.offset;
  const matrix: string[][] = [];
  const offsets: number[][] = [];
  tokens.list("[", "]", () => {
    if (matrix.length === 2) throw tokens.error("a level has only two rows, the sky and then the ground");
    const cells: string[] = [];
    const places: number[] = [];
    tokens.list("[", "]", () => {
      places.push(tokens.offset + 1);
      cells.push(tokens.string("a cell"));
    });
    matrix.push(cells);
    offsets.push(places);
  });
  return levelOfMatrix(matrix, (row, tile) => tokens.position(offsets[row === "sky" ? 0 : 1]?.[tile] ?? start));
}

function readInputs(tokens: Tokens): Inputs {
  const { offset, token } = tokens;
  const inputs = readMoves(tokens.string("the inputs"), (index) => tokens.position(offset + 1 + index));
  return { inputs, ...tokens.position(offset + token.length - 1) };
}
