import { codeOnly, wordsOf } from "./code";
import type { SourceFile } from "./source-file";

/** What a Java or C# file declares and uses. */
export interface Outline {
  readonly file: SourceFile;
  /** Its top-level types. */
  readonly types: readonly string[];
  readonly publicType: string | undefined;
  /** For each `main` or `Main`, the names of the namespaces and types around it. */
  readonly mains: readonly (readonly string[])[];
  /** Its text without comments and strings. */
  readonly code: string;
  readonly words: ReadonlySet<string>;
}

const NAME = String.raw`[\p{L}\p{N}_$.]{1,200}`;
const LANDMARK = new RegExp(
  [
    String.raw`[{};]|\bpublic\b|\bnamespace\s+(?<namespace>${NAME})`,
    String.raw`(?<![.\w])(?:class|struct|interface|enum|record(?=\s+${NAME}\s*[(<{:]))\s+(?<type>${NAME})`,
    String.raw`\b(?:void\s+main|static\s+(?:(?:[\w.<>]{1,40}\s+){1,3})Main)\s*(?<main>\()`,
  ].join("|"),
  "gu",
);
const outlines = new WeakMap<SourceFile, Outline>();

export function outline(file: SourceFile): Outline {
  if (!outlines.has(file)) outlines.set(file, readOutline(file));
  return outlines.get(file) as Outline;
}

function readOutline(file: SourceFile): Outline {
  const code = codeOnly(file.text);
  const types: string[] = [];
  const mains: string[][] = [];
  // For each open brace, the namespace or type that it opens, if any.
  const scopes: (string | undefined)[] = [];
  let namespaces = 0;
  let publicType: string | undefined;
  let declared: string | undefined;
  let isNamespace = false;
  let isPublic = false;
  for (const { 0: token, groups = {} } of code.matchAll(LANDMARK)) {
    if (token === "public") isPublic = true;
    else if (groups.main) mains.push(scopes.slice(0, 20).filter((name) => name !== undefined));
    else if (groups.namespace) [declared, isNamespace] = [groups.namespace, true];
    else if (groups.type) {
      // A later `class` before the brace is a constraint, as in `where T : class`.
      declared ??= groups.type;
      if (scopes.length === namespaces) types.push(declared);
      if (scopes.length === namespaces && isPublic) publicType ??= declared;
    } else {
      // `namespace Kata;` opens a scope that lasts to the file's end.
      if (token === "{" || isNamespace) scopes.push(declared);
      if (token === "}") scopes.pop();
      namespaces = Math.min(namespaces + Number(isNamespace), scopes.length);
      [declared, isNamespace, isPublic] = [undefined, false, false];
    }
  }
  return { file, types, publicType, mains, code, words: new Set(wordsOf(code)) };
}
