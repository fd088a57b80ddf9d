import { codeOnly, type SourceFile, stem, wordsOf } from "../sources/source-file";

/** What a Java file declares and uses. */
export interface Outline {
  readonly file: SourceFile;
  /** Empty if it has no `package` line. */
  readonly packageName: string;
  /** Its top-level types. */
  readonly types: readonly string[];
  readonly publicType: string | undefined;
  /** The class with `main`, as the `java` command wants it, such as `kata.Game$Start`. */
  readonly mainClass: string | undefined;
  /** Its text without comments and strings. */
  readonly code: string;
  readonly words: ReadonlySet<string>;
}

const LANDMARK =
  /[{};]|\bpublic\b|(?<![.\w])(?:class|interface|enum|record(?=\s+\S+\s*[(<]))\s+(?<type>[\p{L}\p{N}_$]+)|\bvoid\s+(?<main>main)\s*\(/gu;

export function outline(file: SourceFile): Outline {
  const code = codeOnly(file.text);
  const packageName = /^\s*package\s+([^\s;]+)\s*;/.exec(code)?.[1] ?? "";
  const types: string[] = [];
  const mains: string[] = [];
  // For each open brace, the type that it opens, if any.
  const scopes: (string | undefined)[] = [];
  let publicType: string | undefined;
  let declared: string | undefined;
  let isPublic = false;
  for (const { 0: token, groups } of code.matchAll(LANDMARK)) {
    if (token === "public") isPublic = true;
    // Since Java 25, `main` needs no class around it.
    else if (groups?.main) mains.push(scopes.join("$") || stem(file.path));
    else if (groups?.type) {
      declared = groups.type;
      if (scopes.length === 0) types.push(declared);
      if (scopes.length === 0 && isPublic) publicType ??= declared;
    } else {
      if (token === "{") scopes.push(declared);
      if (token === "}") scopes.pop();
      [declared, isPublic] = [undefined, false];
    }
  }
  const main = mains.find((name) => name === (publicType ?? stem(file.path))) ?? mains[0];
  const mainClass = main && packageName ? `${packageName}.${main}` : main;
  return { file, packageName, types, publicType, mainClass, code, words: new Set(wordsOf(code)) };
}

/**
 * The entry, and the neighbours that declare a type which it uses, directly or not. The rest are left out: they may be
 * other programs, which declare the same classes or do not compile.
 */
export function neededFiles(entry: Outline, neighbours: readonly Outline[]): Outline[] {
  // Of two files that declare a type, the one that is named after it wins; then one that is no program of its own.
  const rank = ({ file, types, mainClass }: Outline): number =>
    types.includes(stem(file.path)) ? 0 : mainClass ? 2 : 1;
  const candidates = neighbours.toSorted((a, b) => rank(a) - rank(b));
  const needed = [entry];
  for (const user of needed) {
    // A type that the file declares inside another, or imports from the library, hides a neighbour's.
    const isOwn = (type: string): boolean =>
      new RegExp(String.raw`\b(class|interface|enum|record)\s+${type}\b|\bimport\s+javax?\.[\w.]*\.${type}\s*;`).test(
        user.code,
      );
    for (const other of candidates) {
      const { packageName, types } = other;
      const isVisible =
        packageName === user.packageName || (packageName !== "" && user.code.includes(`${packageName}.`));
      const isDeclared = (type: string): boolean =>
        needed.some((each) => each.packageName === packageName && each.types.includes(type));
      const isWanted = (type: string): boolean => user.words.has(type) && !isDeclared(type) && !isOwn(type);
      if (isVisible && types.some(isWanted) && !types.some(isDeclared)) needed.push(other);
    }
  }
  return needed;
}
