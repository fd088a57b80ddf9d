import { basename, dirname, join, resolve, sep } from "node:path";
import { wordsOf } from "../../languages/code";
import {
  assertFewEnough,
  isClutter,
  MAX_FILE_BYTES,
  readSourceFile,
  type SourceFile,
  stem,
} from "../../languages/source-file";
import { extensionsOf, hasExtension, type Language } from "../../languages/table";
import { entriesOf, foldersAbove, holdsPackages, statIfReadable } from "../../system/list";

const SMALL_FOLDER = { files: 200, bytes: 1e6 };
/** Files that a language loads by their folder's name. */
const IMPLIED = ["index", "__init__"];

/**
 * The files that a source may need, without reading all of a Downloads folder. The search starts in the source's own
 * folder, and follows names: it takes a file, or enters a subfolder, whose name appears in a file taken so far. Where a
 * folder has only a few small files of the language, it takes the rest too, because a file's name need not tell what it
 * defines.
 */
export function findNeighbours(entry: SourceFile, language: Language): string[] {
  const extensions = extensionsOf(language);
  const named = new Map<string, SourceFile>();
  const words = new Set(IMPLIED);
  const folders = new Map<string, { files: string[]; subfolders: string[] }>();
  const isNamed = (name: string): boolean => wordsOf(name.toLowerCase()).every((word) => words.has(word));

  const enter = (folder: string): void => {
    if (folders.has(folder)) return;
    const contents = { files: [] as string[], subfolders: [] as string[] };
    for (const each of entriesOf(folder)) {
      if (each.isDirectory()) contents.subfolders.push(join(folder, each.name));
      else if (hasExtension(each.name, extensions) && !isClutter(each.name, false)) {
        contents.files.push(join(folder, each.name));
      }
    }
    folders.set(folder, contents);
  };
  const take = (file: SourceFile): void => {
    named.set(file.path, file);
    for (const word of wordsOf(file.text.toLowerCase())) words.add(word);
    for (const folder of foldersReferredTo(file, extensions)) enter(folder);
  };

  enter(dirname(entry.path));
  take(entry);
  for (let known = 0; known < named.size + folders.size; ) {
    known = named.size + folders.size;
    for (const { files, subfolders } of folders.values()) {
      for (const path of files) {
        if (!named.has(path) && isNamed(stem(path)) && sizeOf(path) <= MAX_FILE_BYTES) take(readSourceFile(path));
      }
      for (const path of subfolders)
        if (isNamed(basename(path)) && !isClutter(path, true) && !holdsPackages(path)) enter(path);
      assertFewEnough(named.size + folders.size, dirname(entry.path));
    }
  }

  const others = [...folders.values()].flatMap(({ files }) => {
    const rest = files.filter((path) => !named.has(path) && !hasExtension(path, [".json"]));
    const isSmall =
      rest.length <= SMALL_FOLDER.files && rest.reduce((sum, path) => sum + sizeOf(path), 0) <= SMALL_FOLDER.bytes;
    return isSmall ? rest : [];
  });
  return [...named.keys(), ...others].slice(1);
}

/** The folder of the nearest project file above a source, such as `pom.xml`, and those of the projects that it refers to. */
export function projectFolders(source: string, { packages }: Language): string[] {
  if (packages === undefined) return [];
  const isProjectFile = (path: string): boolean =>
    packages.projectFile.test(basename(path)) && sizeOf(path) <= MAX_FILE_BYTES;
  const projects = new Set<string>();
  for (const folder of foldersAbove(source)) {
    for (const { name } of entriesOf(folder)) if (isProjectFile(join(folder, name))) projects.add(join(folder, name));
    if (projects.size > 0) break;
  }
  for (const project of projects) {
    for (const [, name = ""] of readSourceFile(project).text.matchAll(/"(\.\.[/\\][^"\n]*)"/g)) {
      const path = resolve(dirname(project), name.replaceAll("\\", "/"));
      if (isProjectFile(path)) projects.add(path);
    }
  }
  return [...projects].map(dirname);
}

/** `Infinity` for what is not a readable file. */
function sizeOf(path: string): number {
  const stats = statIfReadable(path);
  return stats?.isFile() ? stats.size : Number.POSITIVE_INFINITY;
}

/** The folders that a file refers to by a path such as `"../lib/rules.js"`, and the root of its Java package. */
function* foldersReferredTo({ path, text }: SourceFile, extensions: readonly string[]): Iterable<string> {
  const folder = dirname(path);
  for (const [, relative = ""] of text.matchAll(/["'](\.\.(?:\/[^"'\n]*)?)["']/g)) {
    const target = resolve(folder, relative);
    const isSource = (extension: string): boolean =>
      statIfReadable(join(dirname(target), stem(target) + extension)) !== undefined;
    if (statIfReadable(target)?.isDirectory()) yield target;
    else if (extensions.some(isSource)) yield dirname(target);
  }
  const packageFolder = /^[ \t]*package\s+([\w.]+)\s*;/m.exec(text)?.[1]?.replaceAll(".", sep);
  if (packageFolder && folder.endsWith(sep + packageFolder)) yield resolve(folder.slice(0, -packageFolder.length));
}
