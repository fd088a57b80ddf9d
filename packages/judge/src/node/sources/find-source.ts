import { existsSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { InputError, printable } from "@games/core-text";
import { hasExtension, LANGUAGES, type Language, languageOf } from "../../languages/table";
import { entriesOf, statIfReadable } from "../files/list";
import type { Source } from "../program";
import { entryPoints } from "./entry-point";
import { findNeighbours } from "./neighbours";
import { assertFewEnough, isClutter, MAX_FILE_BYTES, readSourceFile, type SourceFile } from "./source-file";

/** A program's files, read into memory. */
export interface Project {
  readonly language: Language;
  /** The user's folder that the working folder stands for. */
  readonly folder: string;
  readonly entry: SourceFile;
  /** The entry, and then the files that it may need. */
  readonly files: readonly SourceFile[];
}

/** The files that a check of a source would use. Paths are absolute. */
export interface FoundSource {
  readonly language: Language;
  /** The file where the program starts. */
  readonly entry: string;
  /** The entry, and then the files that it may need. */
  readonly files: readonly string[];
}

const LANGUAGE_NAMES = LANGUAGES.map(({ name }) => name).join(", ");
const COMMAND_HINT = "For another language, or a compiled program, put the command that runs it after --: -- COMMAND…";

/**
 * Finds a source's language and files, without running anything.
 *
 * @throws InputError `no-source`, `unknown-language`, `no-entry-point` or `too-large`.
 */
export function findSource(source: Source): FoundSource {
  const { language, entry, files } = readProject(source);
  return { language, entry: entry.path, files: files.map(({ path }) => path) };
}

export function readProject({ source, language: id, standalone, cwd = "." }: Source): Project {
  const path = resolve(cwd, source);
  const shown = printable(source);
  const chosen = LANGUAGES.find((each) => each.id === id);
  if (id !== undefined && chosen === undefined) {
    throw new InputError(
      "unknown-language",
      `the language must be one of ${LANGUAGES.map((each) => each.id).join(", ")}`,
    );
  }
  const stats = statIfReadable(path);
  if (stats?.isDirectory()) return readFolder(path, shown, chosen);
  if (!stats?.isFile()) {
    throw new InputError("no-source", `${shown}: ${existsSync(path) ? "cannot read this file" : "no such file"}`);
  }
  const language = chosen ?? languageOf(path);
  if (language === undefined) {
    const message = `${shown} is not a source file in one of these languages: ${LANGUAGE_NAMES}`;
    throw new InputError("unknown-language", message, { hint: COMMAND_HINT });
  }
  if (stats.size > MAX_FILE_BYTES) {
    throw new InputError(
      "too-large",
      `${shown} is larger than ${MAX_FILE_BYTES / 1e6} MB, the limit for a source file`,
    );
  }
  const entry = readSourceFile(path);
  const neighbours = standalone ? [] : findNeighbours(entry, language);
  return { language, folder: dirname(path), entry, files: [entry, ...neighbours] };
}

function readFolder(folder: string, shown: string, chosen: Language | undefined): Project {
  const paths = listFiles(folder);
  const read = (wanted: readonly string[]): SourceFile[] =>
    wanted.filter((path) => (statIfReadable(path)?.size ?? Number.NaN) <= MAX_FILE_BYTES).map(readSourceFile);
  const sources = read(paths.filter((path) => (chosen ? languageOf(path) === chosen : languageOf(path))));
  const candidates = entryPoints(folder, sources);
  const [entry] = candidates;
  if (entry === undefined) {
    const message = `${shown} holds no source file in ${chosen?.name ?? `one of these languages: ${LANGUAGE_NAMES}`}`;
    throw new InputError("no-source", message, { hint: COMMAND_HINT });
  }
  if (candidates.length > 1) {
    const names = candidates.slice(0, 5).map(({ path }) => printable(relative(folder, path)));
    const list = names.join(", ") + (candidates.length > names.length ? ", …" : "");
    throw new InputError("no-entry-point", `${shown} holds several files that could be the program: ${list}`, {
      hint: "Give the file where the program starts, or name that file main.",
    });
  }
  const language = languageOf(entry.path) as Language;
  const extensions = [...language.extensions, ...language.importExtensions];
  const others = read(paths.filter((path) => path !== entry.path && hasExtension(path, extensions)));
  return { language, folder, entry, files: [entry, ...others] };
}

function listFiles(root: string): string[] {
  const folders = [root];
  const files: string[] = [];
  let sources = 0;
  for (const folder of folders) {
    for (const entry of entriesOf(folder)) {
      const path = join(folder, entry.name);
      if (isClutter(path, entry.isDirectory())) continue;
      if (entry.isDirectory()) folders.push(path);
      else if (entry.isFile() || statIfReadable(path)?.isFile()) files.push(path);
      if (languageOf(path) !== undefined) sources++;
    }
    assertFewEnough(folders.length + sources, root);
  }
  return files;
}
