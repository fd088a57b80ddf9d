/** Whether JavaScript, TypeScript or Python could define one of these functions. Only running it can tell for sure. */
export function mayDefineFunction(source: string, names: readonly string[]): boolean {
  const hasDefaultExport = /\bexport\s+default\b|\bexport\s*=|\bmodule\.exports\s*=/.test(source);
  return names.some((name) => hasDefaultExport || source.includes(name));
}

/** Whether a source seems to read standard input or a file. */
export function readsInput(source: string): boolean {
  return /\b(stdin|readline|readFile(Sync)?|readSync|fileinput|System\.in|cin|ifstream)\b|\b(input|f?open|scanf|getchar)\s*\(/.test(
    source,
  );
}
