/** Whether JavaScript, TypeScript or Python could define one of these functions. Only running it can tell for sure. */
export function mayDefineFunction(source: string, names: readonly string[]): boolean {
  const hasDefaultExport = /\bexport\s+default\b|\bexport\s*=|\bmodule\.exports\s*=/.test(source);
  return names.some((name) => hasDefaultExport || source.includes(name));
}

/** Whether a source seems to read standard input. */
export function readsStdin(source: string): boolean {
  return /\b(stdin|fileinput|System\.in|cin)\b|\b(input|scanf|getchar)\s*\(|\b(open|read(File)?Sync)\(\s*0/.test(
    source,
  );
}

/** Whether a source seems to read standard input or a file. */
export function readsInput(source: string): boolean {
  return readsStdin(source) || /\b(readline|readFile(Sync)?|ifstream)\b|\bf?open\s*\(/.test(source);
}

const WAITS_FOR_LINE_END = /\.question\(|(getchar\(\)|getc\(stdin\)|\.get\(\))[\s)]*!=\s*'\\n'/;

/** A case as a source gets it on standard input. One that would never finish a line with no end is given that end. */
export function stdinFor(source: string, input: string): string {
  return WAITS_FOR_LINE_END.test(source) && !input.endsWith("\n") ? `${input}\n` : input;
}
