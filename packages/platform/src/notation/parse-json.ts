// JSON, and the JavaScript that the statement prints: `level1 = […]` and `edaPlatform(level1, "JF")`.
import { InputError, quote, suggest } from "@games/core-text";
import type { Level, RowName } from "../rules/level";
import type { Inputs } from "../rules/play";
import { readMoves } from "./parse-inputs";
import { levelOfMatrix } from "./parse-level";
import { type TextRange, Tokens } from "./tokens";

/** A matrix in the text. */
export interface WrittenLevel extends TextRange {
  readonly level: Level;
  /** For each cell, the offset of its opening quote. */
  readonly cells: Readonly<Record<RowName, readonly number[]>>;
}

/** A play's inputs, and the text between their quotes. */
export interface WrittenInputs extends TextRange {
  readonly moves: Inputs;
}

/** An object, a bare matrix, an assignment or a call. */
export interface JsonItem {
  /** The offset at which it starts. */
  readonly start: number;
  readonly form: "object" | "matrix" | "assignment" | "call";
  /** Its level. A call that names a level shares this with the assignment. */
  readonly matrix: WrittenLevel;
  /** The text that gives its level: the matrix, or the name in a call. */
  readonly source: TextRange;
  /** The name that an assignment gives. */
  readonly name?: string;
  readonly inputs?: WrittenInputs | undefined;
}

const FUNCTION_NAME = /^eda_?platform$/i;
const VARIABLE_NAME = /^[\p{L}$][\p{L}\d$_]*$/u;
const DECLARATIONS = ["const", "let", "var"];
const ARROWS = ["➞", "→", "->", "=>"];

const COMMENT_LINE = /^\s*(\/\/|#)/;
const OPENING_LINE =
  /^\s*(\{|((const|let|var)\s+)?[\w$]+\s*=$|(((const|let|var)\s+)?[\w$]+\s*=\s*)?\[\s*($|[[{#]|\/\/))/;
/** A call of any function, up to its first argument or the end of the line. */
const OPENING_CALL = /^\s*([\w$.]+\(\s*){1,3}($|\[\s*($|[[#]|\/\/)|[\w$]+\s*,\s*["'])/;
const MATRIX_OR_CALL = /\[\s*\[|eda_?platform\s*\(/i;

/** Whether a line starts one of these forms, and is not a comment or a title such as `[Level 1]`. */
export function startsJson(line: string): boolean {
  return !COMMENT_LINE.test(line) && [OPENING_LINE, OPENING_CALL, MATRIX_OR_CALL].some((form) => form.test(line));
}

/** Reads the items from `offset` to the end of the text. */
export function* readItems(text: string, offset: number): Iterable<JsonItem> {
  const tokens = new Tokens(text, offset);
  const named = new Map<string, WrittenLevel>();
  while (tokens.token !== "") yield readItem(tokens, named);
}

function readItem(tokens: Tokens, named: Map<string, WrittenLevel>): JsonItem {
  if (tokens.token === "{") return readObject(tokens);
  if (FUNCTION_NAME.test(tokens.token)) return readCall(tokens, named);
  if (/^[\w$.]+$/.test(tokens.token) && tokens.peek() === "(") {
    const details = { ...tokens.position(tokens.offset), hint: suggest(tokens.token, ["edaPlatform"]) };
    throw new InputError("bad-json", `${quote(tokens.token)} is not the kata's function`, details);
  }
  if (tokens.token !== "[") return readAssignment(tokens, named);
  if (tokens.peek() === "{")
    throw tokens.error("this is an array of plays; write one object a line, with no commas between");
  const matrix = readMatrix(tokens);
  return { start: matrix.start, form: "matrix", matrix, source: matrix };
}

function readObject(tokens: Tokens): JsonItem {
  const start = tokens.offset;
  let matrix: WrittenLevel | undefined;
  let inputs: WrittenInputs | undefined;
  tokens.list("{", "}", () => {
    const { offset } = tokens;
    const key = tokens.string("a key").toLowerCase();
    tokens.expect(":");
    if ((key === "level" && matrix) || (key === "inputs" && inputs))
      throw tokens.error(`"${key}" is given twice`, offset);
    if (key === "level") matrix = readMatrix(tokens);
    else if (key === "inputs") inputs = readInputs(tokens);
    else tokens.skipValue();
  });
  if (matrix === undefined) throw tokens.error('this object has no "level"', start);
  return { start, form: "object", matrix, source: matrix, inputs };
}

function readAssignment(tokens: Tokens, named: Map<string, WrittenLevel>): JsonItem {
  const start = tokens.offset;
  if (DECLARATIONS.includes(tokens.token)) tokens.advance();
  const name = tokens.token;
  if (!VARIABLE_NAME.test(name) || tokens.peek() !== "=")
    throw tokens.unexpected("an object, a matrix or a call of edaPlatform");
  tokens.advance();
  tokens.expect("=");
  const matrix = readMatrix(tokens);
  tokens.accept(";");
  named.set(name, matrix);
  return { start, form: "assignment", matrix, source: matrix, name };
}

function readCall(tokens: Tokens, named: ReadonlyMap<string, WrittenLevel>): JsonItem {
  const start = tokens.offset;
  tokens.advance();
  tokens.expect("(");
  const argument = tokens.offset;
  const matrix = VARIABLE_NAME.test(tokens.token) ? readName(tokens, named) : readMatrix(tokens);
  const source = { start: argument, end: tokens.previousEnd };
  tokens.expect(",");
  const inputs = readInputs(tokens);
  tokens.accept(",");
  tokens.expect(")");
  tokens.accept(";");
  if (ARROWS.some((arrow) => tokens.accept(arrow))) tokens.string("the result");
  tokens.accept(";");
  return { start, form: "call", matrix, source, inputs };
}

function readName(tokens: Tokens, named: ReadonlyMap<string, WrittenLevel>): WrittenLevel {
  const matrix = named.get(tokens.token);
  if (matrix === undefined) {
    throw new InputError("no-level", `${quote(tokens.token)} is not the name of a level above`, {
      ...tokens.position(tokens.offset),
      hint: 'Put the level before the call, as in: level1 = [[" ", "°", " "], ["_", "!", "_"]]',
    });
  }
  tokens.advance();
  return matrix;
}

function readMatrix(tokens: Tokens): WrittenLevel {
  const start = tokens.offset;
  const matrix: string[][] = [];
  const cells: Record<RowName, number[]> = { sky: [], ground: [] };
  tokens.list("[", "]", () => {
    if (matrix.length === 2) throw tokens.error("a level has only two rows, the sky and then the ground");
    const offsets = matrix.length === 0 ? cells.sky : cells.ground;
    const row: string[] = [];
    tokens.list("[", "]", () => {
      offsets.push(tokens.offset);
      row.push(tokens.string("a cell"));
    });
    matrix.push(row);
  });
  const level = levelOfMatrix(matrix, (row, tile) => {
    const quoteOffset = cells[row][tile];
    return tokens.position(quoteOffset === undefined ? start : quoteOffset + 1);
  });
  return { level, cells, start, end: tokens.previousEnd };
}

function readInputs(tokens: Tokens): WrittenInputs {
  const { start, end } = tokens.insideQuotes();
  const inputs = readMoves(tokens.string("the inputs"), (index) => tokens.position(start + index));
  return { moves: { inputs, ...tokens.position(end) }, start, end };
}
