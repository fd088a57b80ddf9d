import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { InputError, printable } from "@games/core-text";
import {
  assertFewEnough,
  isClutter,
  MAX_FILE_BYTES,
  readBytes,
  readSourceFile,
  type SourceFile,
  stem,
  unreadable,
} from "../../languages/source-file";
import { extensionsOf, hasExtension, LANGUAGES, type Language, languageOf } from "../../languages/table";
import type { PathContent, ProjectFiles } from "../../system/copy-plan";
import { foldersAbove, isForbidden, isInside, type Listed, listUpTo, statIfReadable, walk } from "../../system/list";
import type { Source } from "../program";
import { findNeighbours, projectFolders } from "./neighbours";
import { isOtherWork } from "./other-work";

/** The user's file or folder, as it was when the check began. Paths are absolute. */
export interface Project extends ProjectFiles {
  /** Whether a file was given. It is then the first of `sources`. */
  readonly isFile: boolean;
  /** The language of that file, or the one that was chosen for a folder. */
  readonly language: Language | undefined;
  /** The files that code can be made of. */
  readonly sources: readonly SourceFile[];
  /** In a folder, the files that may be programs but cannot be run, such as notebooks. Their paths are from that folder. */
  readonly otherWork?: readonly string[];
  /** Whether its data files are left out, because there are too many. */
  readonly isTooLarge: boolean;
}

/** A larger folder, such as Downloads, is not one program's own. */
export const DATA_LIMIT = { files: 1000, megabytes: 20 };

const LANGUAGE_NAMES = LANGUAGES.map(({ name }) => name).join(", ");
const COMMAND_HINT = "For another language, or a compiled program, put the command that runs it after --: -- COMMAND…";

/**
 * The absolute paths of a source's files of code. Nothing is run.
 *
 * @throws InputError `no-source`, `unknown-language`, `unreadable-file` or `too-large`.
 */
export function sourceFiles(source: Source): string[] {
  return readProject(source).sources.map(({ path }) => path);
}

export function readProject(source: Source): Project {
  const path = resolve(source.cwd ?? ".", source.source);
  const chosen = LANGUAGES.find(({ id }) => id === source.language);
  if (source.language !== undefined && chosen === undefined) {
    const ids = LANGUAGES.map(({ id }) => id).join(", ");
    throw new InputError("unknown-language", `the language must be one of ${ids}`);
  }
  const stats = statIfReadable(path);
  if (stats === undefined && isForbidden(path)) throw unreadable(source.source);
  if (stats?.isDirectory()) return readFolder(path, source, chosen);
  if (!stats?.isFile()) throw new InputError("no-source", `${printable(source.source)}: no such file`);
  const language = chosen ?? languageOf(path);
  if (language === undefined) {
    const message = `${printable(source.source)} is not a source file in one of these languages: ${LANGUAGE_NAMES}`;
    throw new InputError("unknown-language", message, { hint: COMMAND_HINT });
  }
  if (stats.size > MAX_FILE_BYTES) throw tooLarge(source.source);
  return readFile(path, source, language);
}

function readFile(path: string, source: Source, language: Language): Project {
  const entry = readSourceFile(path);
  const folder = dirname(path);
  const isAllowed = allowedPaths(folder, source);
  const own = [...new Set([folder, ...projectFolders(path, language)])].filter(isAllowed);
  const lists = own.map((each) => listUpTo(DATA_LIMIT, list(each, isAllowed)));
  const listed = lists.flatMap((list) => list ?? []);
  // In the languages that have projects, a file can use another that it does not name.
  const inProject = listed.filter((each) => language.packages && isCode(each, language)).map((each) => each.path);
  const named = findNeighbours(entry, language).filter(isAllowed);
  const others = [...new Set([...named, ...inProject])].filter((each) => each !== path).map(readSourceFile);
  const found = { folder, isFile: true, language, sources: [entry, ...others], isTooLarge: lists.includes(undefined) };
  return withContents(found, listed, source);
}

function readFolder(folder: string, source: Source, language: Language | undefined): Project {
  const isAllowed = allowedPaths(folder, source);
  const small = listUpTo(DATA_LIMIT, list(folder, isAllowed));
  const listed: Listed[] = [];
  let count = 0;
  for (const each of small ?? list(folder, isAllowed)) {
    listed.push(each);
    if (languageOf(each.path) || each.kind === "folder") assertFewEnough(++count, folder);
  }
  const programs = listed.filter(({ path }) => (language ? languageOf(path) === language : languageOf(path)));
  const hasCode = programs.some((each) => isCode(each, language));
  const closed = (hasCode ? programs : listed).find(({ kind }) => kind === "unreadable");
  if (closed !== undefined) throw unreadable(closed.path);
  if (!hasCode) {
    const huge = programs.find(({ bytes }) => bytes > MAX_FILE_BYTES);
    if (huge !== undefined) throw tooLarge(basename(huge.path));
    const languages = language?.name ?? `one of these languages: ${LANGUAGE_NAMES}`;
    const message = `${printable(source.source)} holds no source file in ${languages}`;
    throw new InputError("no-source", message, { hint: COMMAND_HINT });
  }
  const sources = listed.filter((each) => isCode(each, language)).map(({ path }) => readSourceFile(path));
  const otherWork = listed
    .filter(
      ({ path, kind }) => language === undefined && kind === "file" && isOtherWork(path) && !isClutter(path, false),
    )
    .map(({ path }) => relative(folder, path));
  return withContents({ folder, isFile: false, language, sources, otherWork, isTooLarge: !small }, small ?? [], source);
}

function withContents(
  found: Omit<Project, "contents" | "packagesAbove">,
  listed: readonly Listed[],
  { inputFile, sandbox }: Source,
): Project {
  const contents = new Map<string, PathContent>(
    found.sources.map(({ path, bytes }) => [path, { kind: "file", bytes }]),
  );
  const isNamed = (path: string): boolean => {
    const mentions = languageOf(path) ? [stem(path)] : [..."\"'/\\"].map((before) => before + basename(path));
    return found.sources.some(({ text }) => mentions.some((mention) => text.includes(mention)));
  };
  for (const { path, kind } of listed) {
    if (kind === "unreadable" && isNamed(path)) throw unreadable(path);
    if (kind === "folder") contents.set(path, { kind });
    if (kind === "packages") contents.set(path, { kind: "link", target: path });
    // A package.json that is not the program's could forbid its kind of module.
    const isData = kind === "file" && !contents.has(path) && basename(path) !== "package.json";
    if (isData && existsSync(path)) contents.set(path, { kind, bytes: readBytes(path) });
  }
  const packages = [found.folder, ...foldersAbove(found.folder)].map((folder) => join(folder, "node_modules"));
  return { ...found, inputFile, contents, packagesAbove: sandbox ? undefined : packages.find(existsSync) };
}

/** A submission must not get the teacher's files into its copy, whether by `../` or by a link. */
function allowedPaths(folder: string, { sandbox }: Source): (path: string) => boolean {
  const real = realpathSync(folder);
  return (path: string): boolean => !sandbox || !existsSync(path) || isInside(realpathSync(path), real);
}

function list(folder: string, isAllowed: (path: string) => boolean): Iterable<Listed> {
  return walk(folder, (path, isFolder) => (isFolder && isClutter(path, true)) || !isAllowed(path));
}

function isCode({ path, kind, bytes }: Listed, language: Language | undefined): boolean {
  const extensions = (language === undefined ? LANGUAGES : [language]).flatMap(extensionsOf);
  return kind === "file" && bytes <= MAX_FILE_BYTES && !isClutter(path, false) && hasExtension(path, extensions);
}

function tooLarge(name: string): InputError {
  const message = `${printable(name)} is larger than ${MAX_FILE_BYTES / 1e6} MB, the limit for a source file`;
  return new InputError("too-large", message);
}
