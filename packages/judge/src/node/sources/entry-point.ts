import { basename, dirname, relative } from "node:path";
import { languageOf } from "../../languages/table";
import { readsInput } from "../../source/inspect";
import { hasMain, type SourceFile, stem, wordsOf } from "./source-file";

const USUAL_NAME = /^(main|__main__|index|solution|app|program)$/i;
const TEST_OR_TOOL =
  /(^|[/\\])(tests?|__tests__|spec|dist|build|out|target|cmake-build-\w+|CMakeFiles)[/\\]|(^|[/\\._-])(tests?|spec|config|conftest|setup|__init__)[._-][^/\\]*$|Tests?\.\w+$|\.d\.ts$/;

/** Narrows a folder's source files down to those that could be where its program starts. One is left if that is obvious. */
export function entryPoints(folder: string, files: readonly SourceFile[]): readonly SourceFile[] {
  const clues: ((file: SourceFile, rivals: readonly SourceFile[]) => boolean)[] = [
    ({ path, text }) => languageOf(path)?.callsFunctions || hasMain(text),
    ({ path }) => !TEST_OR_TOOL.test(relative(folder, path)),
    (file, rivals) => !rivals.some((other) => other !== file && importedNames(other).has(moduleName(file))),
    // JavaScript beside TypeScript of the same name was compiled from it.
    ({ path }, rivals) => !rivals.some((other) => other.path !== path && other.path === path.replace(/js$/, "ts")),
    ({ path }) => USUAL_NAME.test(stem(path)),
    ({ text }) => readsInput(text),
  ];
  return clues.reduce((candidates, clue) => {
    const fitting = candidates.filter((file) => clue(file, candidates));
    return fitting.length > 0 ? fitting : candidates;
  }, files);
}

function moduleName({ path }: SourceFile): string {
  return wordsOf(stem(path) === "index" ? basename(dirname(path)) : stem(path)).at(-1) ?? "";
}

const imports = new WeakMap<SourceFile, ReadonlySet<string>>();

function importedNames(file: SourceFile): ReadonlySet<string> {
  const names = imports.get(file) ?? new Set(file.text.match(/\b(import|from|require)\b.*/g)?.flatMap(wordsOf));
  imports.set(file, names);
  return names;
}
