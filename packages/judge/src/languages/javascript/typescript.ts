import { decode } from "@jridgewell/sourcemap-codec";
import { tokenizer } from "acorn";
import ts from "typescript";
import type { ParseError } from "./script";

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.Preserve,
  // A field's first value may then use a parameter of the constructor, as it may under the compiler's own defaults.
  useDefineForClassFields: false,
  removeComments: true,
  sourceMap: true,
};

/** Turns TypeScript into JavaScript, without checking its types. Each statement stays on its line. */
export function removeTypes(text: string): string | ParseError {
  const options = { compilerOptions: OPTIONS, fileName: "source.ts", reportDiagnostics: true };
  const { outputText, sourceMapText = "", diagnostics = [] } = ts.transpileModule(text, options);
  const [error] = diagnostics;
  if (error !== undefined) return describe(error);
  const sourceLines = decode(JSON.parse(sourceMapText).mappings).map(([first]) => (first?.[2] ?? 0) + 1);
  return alignLines(outputText, sourceLines);
}

function describe(error: ts.Diagnostic): ParseError {
  const placeOf = ({ file, start = 0 }: ts.DiagnosticRelatedInformation): ts.LineAndCharacter => {
    // An error at the very end belongs to the last line that has anything on it.
    const { text } = file as ts.SourceFile;
    return (file as ts.SourceFile).getLineAndCharacterOfPosition(Math.min(start, text.trimEnd().length));
  };
  const wordsOf = ({ messageText }: ts.DiagnosticRelatedInformation): string =>
    ts.flattenDiagnosticMessageText(messageText, " ");
  const related = (error.relatedInformation ?? []).map((each) => `Line ${placeOf(each).line + 1}: ${wordsOf(each)}`);
  const { line, character } = placeOf(error);
  return { message: [wordsOf(error), ...related].join(" "), line: line + 1, column: character };
}

/**
 * Moves each line of the compiler's output to the line that it came from, so that a stack trace needs no source map.
 * The compiler writes every semicolon, so its lines can be joined. Only line ends between tokens are changed.
 */
function alignLines(code: string, sourceLines: readonly number[]): string {
  let [aligned, line] = ["", 1];
  let previous = { end: 0, line: 0 };
  for (const { start, end, loc } of tokenizer(code, { ecmaVersion: "latest", locations: true })) {
    const [first, last] = [loc?.start.line ?? 0, loc?.end.line ?? 0];
    const lineEnds = Math.max(0, (sourceLines[first - 1] ?? 0) - line);
    if (first === previous.line) aligned += code.slice(previous.end, end);
    else {
      aligned += `${"\n".repeat(lineEnds)} ${code.slice(start, end)}`;
      line += lineEnds;
    }
    line += last - first;
    previous = { end, line: last };
  }
  return aligned;
}
