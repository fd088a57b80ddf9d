import { relative } from "node:path";
import { InputError } from "@games/core-text";
import type { Entry } from "../../languages/builder";
import { startsOf } from "../../languages/builds";
import { wordsOf } from "../../languages/code";
import { isTestOrTool, isTool, moduleName, type SourceFile, stem } from "../../languages/source-file";
import { extensionsOf, hasExtension, type Language, languageOf } from "../../languages/table";
import type { Project } from "./project";

/** A project's entries, in groups. A group is tried only if nothing before it has passed. */
export interface Entries {
  readonly likely: readonly Entry[];
  /** Files that a likely one imports, directly or not. */
  readonly imported: readonly Entry[];
  /** Tests, tools' settings and what a build has made. One of these is reported only if it passes. */
  readonly unlikely: readonly Entry[];
}

const USUAL_NAME = /^(main|__main__|index|solution|app|program)$/i;

/** @throws InputError `no-entry-point`. */
export function findEntries(project: Project, isStarter: (text: string) => boolean = () => false): Entries {
  const { sources, isFile } = project;
  if (isFile) {
    const file = sources[0] as SourceFile;
    const language = project.language as Language;
    const starts = startsOf(language, file);
    return {
      likely: entriesIn(project, file, language, starts.length > 0 ? starts : [""]),
      imported: [],
      unlikely: [],
    };
  }
  const all = sources
    .toSorted((a, b) => Number(USUAL_NAME.test(stem(b.path))) - Number(USUAL_NAME.test(stem(a.path))))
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
  const starters = all.filter(({ files }) => isStarter(files[0].text));
  const own = all.filter((entry) => !starters.includes(entry));
  const unlikely = own.filter((entry) => isTestOrTool(entry.name) || isCompiled(entry, project));
  const rest = own.filter((entry) => !unlikely.includes(entry));
  if (rest.length > 0) return { ...splitByImports(rest), unlikely };

  // Beside a starter, `test.py` holds the student's work, unless it is a test of that starter.
  const work = unlikely.filter((entry) => !isTool(entry.name) && !starters.some(importedBy(entry)));
  const likely = [work, starters, unlikely].find((group) => group.length > 0) ?? [];
  return { likely, imported: [], unlikely: unlikely.filter((entry) => !likely.includes(entry)) };
}

/** JavaScript beside TypeScript of the same name was probably compiled from it. */
function isCompiled({ files: [{ path }] }: Entry, { sources }: Project): boolean {
  return path.endsWith("js") && sources.some((other) => other.path === path.replace(/js$/, "ts"));
}

/** Files that only import each other are all likely. */
function splitByImports(entries: readonly Entry[]): Omit<Entries, "unlikely"> {
  const imports = new Map(entries.map((entry) => [entry, entries.filter(importedBy(entry))]));
  const importedByAny = new Set([...imports.values()].flat());
  const reached = new Set(entries.filter((entry) => !importedByAny.has(entry)));
  for (const entry of reached) for (const other of imports.get(entry) ?? []) reached.add(other);
  const isImported = (entry: Entry): boolean => importedByAny.has(entry) && reached.has(entry);
  return { likely: entries.filter((entry) => !isImported(entry)), imported: entries.filter(isImported) };
}

/** Gives a test for whether an entry seems to import another. */
export function importedBy({ files: [importer], language }: Entry): (other: Entry) => boolean {
  const lines = importer.text.match(/^[ \t]*(import|from|\}[ \t]*from)\b.*|\brequire(_relative)?[ (][^)\n]*/gm);
  const [names, extensions] = [new Set(lines?.flatMap(wordsOf)), extensionsOf(language)];
  return ({ files: [{ path }] }) =>
    path !== importer.path && names.has(moduleName(path)) && hasExtension(path, extensions);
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
