/** One of a program's files. */
export interface SourceText {
  /** Its path from the working folder. The extension tells the language. */
  readonly name: string;
  readonly text: string;
}

/** A name that a module imports. `imported` is `*` for the whole module. */
export interface Binding {
  readonly local: string;
  readonly imported: string;
}

/** An `import … from` or an `export … from`. */
export interface Import {
  readonly specifier: string;
  readonly bindings: readonly Binding[];
  /** Whether this is `export * from`. */
  readonly exportsAll: boolean;
}

/** A file that evaluator.cjs can run many times. Every line of the source has kept its number. */
export interface Script {
  readonly name: string;
  /** The body of a function of `__file`. It returns the file as a function, which for an ES module is a generator. */
  readonly code: string;
  readonly isModule: boolean;
  readonly imports: readonly Import[];
}

/** Why a text cannot be parsed. */
export interface ParseError {
  readonly message: string;
  /** Counted from 1. */
  readonly line: number;
  /** Counted from 0. */
  readonly column?: number | undefined;
}

/** The result for a source that does not compile. */
export interface NotCompiled {
  /** The message, with the line that it is about. */
  readonly syntaxError: { readonly text: string; readonly line: number };
}

export function isTypeScript(fileName: string): boolean {
  return /\.[cm]?ts$/i.test(fileName);
}
