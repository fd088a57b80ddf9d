import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmdirSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { printable } from "@games/core-text";
import { isSystemError, systemReason } from "./errors";
import type { Io } from "./io";
import { type Stop, usageError } from "./stop";

const MAX_NAME_BYTES = 255;

interface NewFile {
  readonly path: string;
  readonly content: string | Uint8Array;
}

/**
 * The one way that commands write files: whole or not at all, and never over another file without `--force`.
 * Call `checkFile` or `checkFolder` before the work starts, so that no work is lost to a bad path.
 */
export class FileWriter {
  constructor(
    private readonly io: Io,
    private readonly force: boolean,
  ) {}

  /** Refuses a path that cannot be written as a file. Its folder must exist. */
  checkFile(path: string): void {
    const endsLikeFolder = path.endsWith("/") || path.endsWith(sep) || ["", ".", ".."].includes(basename(path));
    if (endsLikeFolder) throw cannotWrite(path, "this names a folder, not a file", "Add a file name.");
    if (!existsSync(dirname(path))) {
      throw cannotWrite(path, `there is no folder ${printable(dirname(path))}`, "Create the folder first.");
    }
    this.checkFolder(dirname(path), [basename(path)]);
  }

  /** Refuses a folder that cannot take files with these relative names. It need not exist yet. */
  checkFolder(folder: string, names: Iterable<string>): void {
    checkWritableFolder(folder);
    for (const name of names) this.target(join(folder, name));
  }

  /** Checks a folder, and writes these files under their relative names in it. */
  writeFolder(folder: string, files: ReadonlyMap<string, NewFile["content"]>): void {
    this.checkFolder(folder, files.keys());
    this.write([...files].map(([name, content]) => ({ path: join(folder, name), content })));
  }

  /**
   * Writes files that belong together, and creates their folders. Each is written under a temporary name, and they get
   * their real names only when all are complete. From here on, Ctrl-C only aborts `io.interruption()`.
   */
  write(files: readonly NewFile[]): void {
    this.io.interruption();
    const moves = files.map((file, index) => {
      const target = this.target(file.path);
      return { ...file, target, temporary: join(dirname(target), `.games-${process.pid}-${index}.tmp`) };
    });
    const created: string[] = [];
    try {
      for (const { path, content, target, temporary } of moves) {
        writing(path, () => {
          // With `recursive`, Node.js retries for ever where a folder cannot be made, as under /proc.
          for (const folder of missingFolders(dirname(target))) {
            mkdirSync(folder);
            created.push(folder);
          }
          created.push(temporary);
          const mode = statSync(target, { throwIfNoEntry: false })?.mode ?? 0o666;
          writeFileSync(temporary, content, { mode });
        });
      }
      for (const { path, target, temporary } of moves) writing(path, () => renameSync(temporary, target));
    } catch (error) {
      for (const path of created.toReversed()) discard(path);
      throw error;
    }
  }

  /** The real path to write to, after any symbolic link. Refuses one that is taken. */
  private target(path: string): string {
    // In a folder that does not exist yet, the system would not say this until the file is written.
    if (path.split(/[/\\]/).some((name) => Buffer.byteLength(name) > MAX_NAME_BYTES)) {
      throw cannotWrite(path, "name too long", `A name may have up to ${MAX_NAME_BYTES} bytes.`);
    }
    return writing(path, () => {
      if (lstatSync(path, { throwIfNoEntry: false }) === undefined) return path;
      if (!statSync(path, { throwIfNoEntry: false })?.isFile()) {
        throw cannotWrite(path, "it exists, and is not an ordinary file", "Choose another name.");
      }
      if (this.force) return realpathSync(path);
      throw usageError(`${printable(path)} exists, so nothing was written`, "Choose another name, or add --force.");
    });
  }
}

/**
 * Removes a temporary file, or a folder that is still empty, while another error is on its way to the user. `rmSync` would
 * skip a path that is not ASCII, in Node.js 23 to 24.13 on Windows.
 */
function discard(path: string): void {
  try {
    if (lstatSync(path).isDirectory()) rmdirSync(path);
    else unlinkSync(path);
  } catch {
    // It was never written, or it holds a file that is complete.
  }
}

/** The folders that must be created for this one to exist, outermost first. */
function missingFolders(folder: string): string[] {
  const isThere = folder === dirname(folder) || lstatSync(folder, { throwIfNoEntry: false }) !== undefined;
  return isThere ? [] : [...missingFolders(dirname(folder)), folder];
}

/** Checks the folder itself or, if it does not exist yet, the nearest one above it that does. */
function checkWritableFolder(folder: string): void {
  writing(folder, () => {
    const [firstMissing] = missingFolders(folder);
    const existing = firstMissing === undefined ? folder : dirname(firstMissing);
    if (!statSync(existing).isDirectory()) throw cannotWrite(folder, "this is a file, not a folder");
    accessSync(existing, constants.W_OK);
  });
}

/** Does some work on a path, and reports what the system refuses under the name that the user knows. */
function writing<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw isSystemError(error) ? cannotWrite(path, systemReason(error)) : error;
  }
}

function cannotWrite(path: string, reason: string, hint = "Choose another place."): Stop {
  return usageError(`cannot write to ${printable(path)}: ${reason}`, hint);
}
