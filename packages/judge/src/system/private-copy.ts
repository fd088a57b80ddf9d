import {
  constants,
  copyFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  type Stats,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { pathToFileURL } from "node:url";
import type { CopyPlan, PlannedItem } from "./copy-plan";
import { statIfReadable } from "./list";
import { remove } from "./remove";
import type { Job } from "./workspace";

/** Files get a time in the past, so that a write shows even if it comes within the same tick of the clock. */
const WRITTEN_AT = new Date("2020-01-01");

/** A message in which the paths in and around `folder` are relative to it. Their start would mean nothing to the user. */
function withRelativePaths(message: string, folder: string, root: string): string {
  let text = message;
  for (let above = folder, up = ""; above.startsWith(root); above = dirname(above), up += `..${sep}`) {
    text = text.replaceAll(`${pathToFileURL(above)}/`, up).replaceAll(above + sep, up);
  }
  return text;
}

/** One job's copy of a program's files, in which it may write as it likes. Only what a run has changed is written again. */
export class PrivateCopy {
  readonly temporaryFolder: string;
  /** What was put at each path, and its signature then, by which a change is seen. */
  private readonly written = new Map<string, { readonly item: PlannedItem; readonly signature: string }>();

  /**
   * @param plan - It may be replaced by another for the same project.
   * @param keepsChanges - Leave the files that a run has added or changed, which makes a build tool's next run faster.
   */
  constructor(
    readonly job: Job,
    public plan: CopyPlan,
    private readonly keepsChanges = false,
  ) {
    this.temporaryFolder = join(job.copy, "tmp");
  }

  /** The path that stands for a path of the user's. */
  pathOf(path: string): string {
    return join(this.job.copy, this.plan.placeOf(path));
  }

  /** Makes it what the plan says. Without an input, the files for the case are absent. */
  restore(input?: string): void {
    for (const repair of this.repairs(this.job.copy, this.plan.root, input)) repair();
  }

  isIntact(): boolean {
    return this.repairs(this.job.copy, this.plan.root, undefined).next().done === true;
  }

  /** A message with the copy's paths made relative to the project's folder. */
  withoutPaths(message: string): string {
    // This is called several times for each run, and most outputs have no path.
    if (!message.includes(basename(this.job.copy))) return message;
    return withRelativePaths(message, this.pathOf(this.plan.project.folder), this.job.copy);
  }

  /** Each repair must be made before the next is asked for. No link that a run has made is ever followed. */
  private *repairs(path: string, item: PlannedItem, input: string | undefined): Generator<() => void> {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    const known = this.written.get(path);
    const isSame = stats !== undefined && known?.item.kind === item.kind && known.signature === signatureOf(stats);
    const isKept = this.keepsChanges && stats !== undefined && (item.kind === "original" || item.kind === "link");
    const isCurrent = item.kind === "folder" ? isSame : item.kind !== "case" && isSame && known.item === item;
    if (!isCurrent && !isKept) yield () => this.replace(path, item, stats, input);
    if (item.kind !== "folder") return;
    for (const name of isSame && !this.keepsChanges ? readdirSync(path) : []) {
      if (!item.items.has(name)) yield () => remove(join(path, name));
    }
    for (const [name, inner] of item.items) yield* this.repairs(path + sep + name, inner, input);
  }

  private replace(path: string, item: PlannedItem, old: Stats | undefined, input: string | undefined): void {
    const caseText = item.kind === "case" ? input : undefined;
    if (old !== undefined && !(caseText !== undefined && mustBeOverwritten(old))) remove(path);
    if (caseText !== undefined) writeFileSync(path, caseText);
    if (item.kind === "case") return;
    if (item.kind === "folder") mkdirSync(path, { recursive: true });
    // Installed packages are too large to copy. On Windows, a junction needs no privilege.
    else if (item.kind === "link") symlinkSync(item.target, path, "junction");
    else if (item.kind === "file") {
      writeFileSync(path, item.bytes, { mode: 0o755 });
      utimesSync(path, WRITTEN_AT, WRITTEN_AT);
    } else {
      // It may have gone since it was listed, as an editor's temporary files do.
      const original = statIfReadable(item.path);
      if (original === undefined) return;
      copyFileSync(item.path, path, constants.COPYFILE_FICLONE);
      utimesSync(path, original.atime, original.mtime);
    }
    this.written.set(path, { item, signature: signatureOf(lstatSync(path)) });
  }
}

/** Windows cannot remove a file that a program has left open in its host, but can write to it. */
function mustBeOverwritten(stats: Stats): boolean {
  return process.platform === "win32" && stats.isFile() && stats.nlink === 1 && (stats.mode & 0o200) !== 0;
}

function signatureOf(stats: Stats): string {
  return stats.isDirectory() ? `${stats.mode}` : `${stats.mode} ${stats.ino} ${stats.size} ${stats.mtimeMs}`;
}
