import { basename } from "node:path";
import { printable } from "@games/core-text";
import { readsInput, readsStdin } from "../../source/inspect";
import { canHoldInput } from "../program";
import type { Project } from "./find-source";
import type { SourceFile } from "./source-file";

/** What a program's text shows about the way that it expects its input. */
export interface Habits {
  readonly readsInput: boolean;
  readonly readsStdin: boolean;
  /** Its only way to get the input is a path as its first argument. */
  readonly needsPath: boolean;
  /** A file that it names, when it has no other way to get the input. */
  readonly dataFile: string | undefined;
  /** Sentences about what in it cannot work as its author meant. */
  readonly warnings: readonly string[];
}

/** `fileNames` are those under which the program is given each case. */
export function habitsOf({ entry, files }: Project, fileNames: readonly string[]): Habits {
  const { text } = entry;
  const opens = (name: string): boolean => [`"${name}"`, `'${name}'`].some((quoted) => text.includes(quoted));
  const findsInput = readsStdin(text) || fileNames.some(opens);
  const dataFiles = [...text.matchAll(/["']([\w./-]+\.(?:txt|in|inp|csv|dat))["']/gi)].map(([, name = ""]) => name);
  const isInput = (name: string): boolean =>
    canHoldInput(name) && !/out|log|result/i.test(name) && !fileNames.includes(basename(name));
  return {
    readsInput: files.some((file) => readsInput(file.text)),
    readsStdin: readsStdin(text),
    needsPath: !findsInput && /\bargv\s*(\[\s*[12]\s*\]|\.slice\(2\))|\bargs\s*\[\s*0\s*\]/.test(text),
    dataFile: findsInput ? undefined : dataFiles.find(isInput),
    warnings: [...warningsAbout(entry)],
  };
}

function* warningsAbout({ path, text, content }: SourceFile): Iterable<string> {
  const name = printable(basename(path));
  // Alone in quotes, it is a character that the program looks for, and not part of a comment.
  if (typeof content !== "string" && /(["'])\uFFFD\1/.test(text) && !/^#.*coding[:=]/m.test(text)) {
    yield `${name} is not saved as UTF-8, so a character in it is misread. Save it as UTF-8.`;
  }
  if (/^(export )?namespace /m.test(text) && /^[ \t]+export (let|var) /m.test(text)) {
    yield `A namespace in ${name} exports a variable. During a check, code outside the namespace sees only its first value.`;
  }
}
