import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { dirname, join, normalize, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { remove } from "./remove";
import { type Job, writeWithFolders } from "./workspace";

/** What a job's private copy holds. */
export interface Layout {
  /** The names of the folders that lead to the working folder, its own last. They give `../` somewhere to go. */
  readonly nesting: readonly string[];
  /** Where each case is written, relative to the working folder. */
  readonly inputFiles: readonly string[];
  /** Whether what a run adds to the working folder is removed before the next run. */
  readonly removesNewFiles: boolean;
  /** Puts the program's files in and around the working folder. */
  fill(workingFolder: string): void;
}

/** How many folders a relative path climbs: 2 for `../../input.txt`. */
export function levelsUp(path: string): number {
  return normalize(path)
    .split(sep)
    .filter((part) => part === "..").length;
}

/** Links to a folder of installed packages, which is too large to copy. On Windows, a junction needs no privilege. */
export function linkFolder(target: string, path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(target, path, "junction");
}

/** One job's copy of a program's files, in which it may write as it likes. */
export class PrivateCopy {
  readonly root: string;
  readonly workingFolder: string;
  private original: ReadonlySet<string> = new Set();

  constructor(
    job: Job,
    private readonly layout: Layout,
  ) {
    this.root = join(job.folder, "copy");
    this.workingFolder = join(this.root, ...layout.nesting);
    this.create();
  }

  /** Makes it ready for a run on this case. */
  prepare(input: string): void {
    try {
      this.reset(input);
    } catch {
      // The last run removed a folder, or made it read-only.
      remove(this.root);
      this.create();
      this.reset(input);
    }
  }

  /** A message without the path of the working folder, which would mean nothing to the user. */
  withoutPath(message: string): string {
    return message.replaceAll(`${pathToFileURL(this.workingFolder)}/`, "").replaceAll(this.workingFolder + sep, "");
  }

  private create(): void {
    mkdirSync(this.workingFolder, { recursive: true });
    this.layout.fill(this.workingFolder);
    this.original = new Set(readdirSync(this.workingFolder));
  }

  private reset(input: string): void {
    const { removesNewFiles, inputFiles } = this.layout;
    const added = removesNewFiles ? readdirSync(this.workingFolder).filter((name) => !this.original.has(name)) : [];
    for (const name of [...added, ...inputFiles]) remove(join(this.workingFolder, name));
    for (const name of inputFiles) writeWithFolders(join(this.workingFolder, name), input);
  }
}
