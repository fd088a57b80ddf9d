import { relative } from "node:path";
import { InputError } from "@games/core-text";
import type { Entry } from "../../languages/builder";
import { startsOf } from "../../languages/builds";
import { wordsOf } from "../../languages/code";
import { isInBuildFolder, isTestOrTool, moduleName, type SourceFile, stem } from "../../languages/source-file";
import { extensionsOf, hasExtension, type Language, languageOf } from "../../languages/table";
import type { Project } from "./project";

/** A project's entries, in groups. `imported` are tried if no likely one passes, and `tests` if no case reaches any other. */
export interface Entries {
  readonly likely: readonly Entry[];
  /** Files that another imports. */
  readonly imported: readonly Entry[];
  readonly tests: readonly Entry[];
}

const USUAL_NAME = /^(main|__main__|index|solution|app|program)$/i;

/** @throws InputError `no-entry-point`. */
export function findEntries(project: Project, isStarter: (text: string) => boolean = () => false): Entries {
  const { sources, isFile } = project;
  if (isFile) {
    const file = sources[0] as SourceFile;
    const language = project.language as Language;
    const starts = startsOf(language, file);
    return { likely: entriesIn(project, file, language, starts.length > 0 ? starts : [""]), imported: [], tests: [] };
  }
  const all = sources
    .filter(({ path }) => !isInBuildFolder(relative(project.folder, path)))
    // JavaScript beside TypeScript of the same name was compiled from it.
    .filter(({ path }) => !path.endsWith("js") || !sources.some((other) => other.path === path.replace(/js$/, "ts")))
    .sort((a, b) => Number(USUAL_NAME.test(stem(b.path))) - Number(USUAL_NAME.test(stem(a.path))))
    .flatMap((file) => {
      const language = languageOf(file.path);
      if (language === undefined || (project.language ?? language) !== language) return [];
      return entriesIn(project, file, language, startsOf(language, file));
    });
  if (all.length === 0) {
    throw new InputError("no-entry-point", "no source file in the folder has a main function", {
      hint: "Give the file where the program starts, to see what its compiler says.",
    });
  }
  const tests = all.filter(({ name }) => isTestOrTool(name));
  const starters = all.filter(({ files }) => isStarter(files[0].text));
  const rest = all.filter((entry) => !tests.includes(entry) && !starters.includes(entry));
  if (rest.length === 0) return { likely: starters.length > 0 ? starters : tests, imported: [], tests: [] };

  const imports = new Map(rest.map(({ files: [file] }) => [file, importedNames(file)]));
  const isImported = ({ files: [file] }: Entry): boolean =>
    [...imports].some(([other, names]) => other !== file && names.has(moduleName(file.path)));
  return { likely: rest.filter((entry) => !isImported(entry)), imported: rest.filter(isImported), tests };
}

function entriesIn(project: Project, file: SourceFile, language: Language, starts: readonly string[]): Entry[] {
  if (starts.length === 0) return [];
  const name = relative(project.folder, file.path);
  const extensions = extensionsOf(language);
  const others = project.sources.filter((other) => other !== file && hasExtension(other.path, extensions));
  // Compilers go by the extension, so a file that lacks its language's is given it.
  const entry = languageOf(name) === language ? file : { ...file, path: file.path + language.extensions[0] };
  return starts.map((start) => {
    const label = starts.length > 1 ? `${name} (class ${start})` : name;
    return { language, files: [entry, ...others], start, name, label };
  });
}

function importedNames({ text }: SourceFile): ReadonlySet<string> {
  return new Set(text.match(/^[ \t]*(import|from)\b.*|\brequire(_relative)?[ (].*/gm)?.flatMap(wordsOf));
}
