import { getLineInfo, Parser, type Program, type Token, type TokenType, tokTypes } from "acorn";
import type { ParseError } from "./script";

/** What Acorn gives its plug-ins. */
declare class PluggableParser {
  type: TokenType;
  start: number;
  end: number;
  isContextual(word: string): boolean;
  canInsertSemicolon(): boolean;
  parseWithClause(): unknown;
  parse(): Program;
  constructor(options: object, text: string);
}

/** Node.js 20 also takes `assert { type: "json" }` after an import, where the standard has `with`. */
class NodeParser extends (Parser as unknown as typeof PluggableParser) {
  override parseWithClause(): unknown {
    if (this.isContextual("assert") && !this.canInsertSemicolon()) this.type = tokTypes._with;
    return super.parseWithClause();
  }
}

const BRACKETS = new Map([
  [tokTypes.parenL, tokTypes.parenR],
  [tokTypes.bracketL, tokTypes.bracketR],
  [tokTypes.braceL, tokTypes.braceR],
  [tokTypes.dollarBraceL, tokTypes.braceR],
]);
const CLOSING = new Set(BRACKETS.values());

interface ParseFailure {
  /** How far the parser came. */
  readonly reached: number;
  readonly message: string;
  readonly position: number;
}

/** Parses a text as Node.js would: as a script, or else as an ES module. */
export function parse(text: string): Program | ParseError {
  const script = parseAs("commonjs", text);
  if ("body" in script) return script;
  const module = parseAs("module", text);
  if ("body" in module) return module;
  const { message, position } = module.reached > script.reached ? module : script;
  return { message, ...getLineInfo(text, position) };
}

function parseAs(sourceType: "commonjs" | "module", text: string): Program | ParseFailure {
  const tokens: Token[] = [];
  const parser = new NodeParser({ ecmaVersion: "latest", sourceType, preserveParens: true, onToken: tokens }, text);
  try {
    return parser.parse();
  } catch (error) {
    const { pos: position, raisedAt: reached } = error as { pos: number; raisedAt: number };
    const message = (error as Error).message.replace(/ \(\d+:\d+\)$/, "");
    if (message !== "Unexpected token" || position !== parser.start) return { message, position, reached };
    return { ...explainUnexpected(text, parser, tokens), reached };
  }
}

/** Acorn says no more than "Unexpected token". The cause is most often a bracket that is still open. */
function explainUnexpected(
  text: string,
  token: PluggableParser,
  before: readonly Token[],
): Omit<ParseFailure, "reached"> {
  const lineAt = (position: number): number => getLineInfo(text, position).line;
  const [open, last] = [lastOpenBracket(before), before.at(-1)];
  const bracket = open && `the ${open.type.label} on line ${lineAt(open.start)}`;
  if (token.type === tokTypes.eof) {
    return {
      message: `Unexpected end of input${bracket ? `: ${bracket} is not closed` : ""}`,
      position: last?.end ?? 0,
    };
  }
  if (last !== undefined && text.slice(last.start, last.end) === "await") {
    return { message: "await is valid only in an async function, or at the top level", position: last.start };
  }
  const found = text.slice(token.start, token.end).slice(0, 40);
  // As in the engines' messages, a missing `)` belongs to the line that lacks it, and not to the next one.
  if (open?.type === tokTypes.parenL && last !== undefined && lineAt(last.end) < lineAt(token.start)) {
    const message = `Unexpected '${found}' on line ${lineAt(token.start)}: ${bracket} is still open`;
    return { message, position: last.end };
  }
  const isMismatched = open !== undefined && CLOSING.has(token.type) && BRACKETS.get(open.type) !== token.type;
  return { message: `Unexpected '${found}'${isMismatched ? `: ${bracket} is still open` : ""}`, position: token.start };
}

function lastOpenBracket(tokens: readonly Token[]): Token | undefined {
  const open: Token[] = [];
  for (const token of tokens) {
    if (BRACKETS.has(token.type)) open.push(token);
    else if (CLOSING.has(token.type)) open.pop();
  }
  return open.at(-1);
}
