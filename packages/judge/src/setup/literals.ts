/** A source file. */
export interface NamedText {
  readonly name: string;
  readonly text: string;
}

/** A string literal that ends like the name of a data file. */
export interface FileLiteral {
  /** What stands between its quotes. */
  readonly text: string;
  /** The source file in which it first appears. */
  readonly file: string;
  readonly line: number;
}

const MAX_LITERALS = 8;
const MAX_MATCHES = 1000;
/** In any kind of quotes, or in C++'s `R"(…)"`. */
const LITERAL = /(["'`])((?:(?!\1).){0,260}?\.(?:txt|csv|dat|in))\1|"\(([^"\n]{0,260}?\.(?:txt|csv|dat|in))\)"/gi;
const COMMENT = /^\s*(\/\/|\/?\*|#(?!\s*define))/;

/** The literals that could name the file with the case, likeliest first. Only a run tells which one does. */
export function fileLiterals(sources: readonly NamedText[]): FileLiteral[] {
  const found: (FileLiteral & { readonly rank: number })[] = [];
  for (const { name, text } of sources) {
    for (const [index, line] of text.split("\n").entries()) {
      for (const match of line.matchAll(LITERAL)) {
        const literal = match[2] ?? (match[3] as string);
        const isSentence = /\s/.test(literal) && !/[/\\]/.test(literal);
        const rank = COMMENT.test(line) ? 2 : Number(isSentence);
        if (found.length < MAX_MATCHES) found.push({ text: literal, file: name, line: index + 1, rank });
      }
    }
  }
  return found
    .sort((a, b) => a.rank - b.rank)
    .filter(({ text }, index) => found.findIndex((other) => spelledPath(other) === spelledPath({ text })) === index)
    .slice(0, MAX_LITERALS);
}

/**
 * A source in which this literal, and all that equal it, hold `path`, whose separator must be `/`. An escape would not
 * work in a raw string. So for a path such as `/Users/O'Brien`, the literal gets double quotes, which every language has.
 */
export function replaceLiteral(source: string, literal: FileLiteral, path: string): string {
  return source.replace(LITERAL, (match, quote, quoted, raw) => {
    const text: string = quoted ?? raw;
    if (spelledPath({ text }) !== spelledPath(literal)) return match;
    return quote && path.includes(quote) ? JSON.stringify(path) : match.replace(text, () => path);
  });
}

/** The path that a literal spells. A doubled backslash is usually an escape. Where it is not, one does as well in a path. */
export function spelledPath({ text }: Pick<FileLiteral, "text">): string {
  return text.replaceAll("\\\\", "\\");
}
