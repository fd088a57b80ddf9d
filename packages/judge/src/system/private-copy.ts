import { lstatSync, mkdirSync, readdirSync, type Stats, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { pathToFileURL } from "node:url";
import type { CopyPlan, PlannedItem } from "./copy-plan";
import { remove } from "./remove";
import type { Job } from "./workspace";

/** Files get a time in the past, so that a write shows even if it comes within the same tick of the clock. */
const WRITTEN_AT = new Date("2020-01-01");

/** Links to a folder of installed packages, which is too large to copy. On Windows, a junction needs no privilege. */
export function linkFolder(target: string, path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(target, path, "junction");
}

/** A message in which the paths in and around `folder` are relative to it. Their start would mean nothing to the user. */
export function withRelativePaths(message: string, folder: string, root: string): string {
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

  /** `plan` may be replaced by another for the same project. */
  constructor(
    readonly job: Job,
    public plan: CopyPlan,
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
    if (!isSame || (item.kind !== "folder" && (item.kind === "case" || known.item !== item))) {
      yield () => this.replace(path, item, stats !== undefined, input);
    }
    if (item.kind !== "folder") return;
    for (const name of isSame ? readdirSync(path) : []) if (!item.items.has(name)) yield () => remove(join(path, name));
    for (const [name, inner] of item.items) yield* this.repairs(path + sep + name, inner, input);
  }

  private replace(path: string, item: PlannedItem, exists: boolean, input: string | undefined): void {
    if (exists) remove(path);
    if (item.kind === "case") {
      if (input !== undefined) writeFileSync(path, input);
      return;
    }
    if (item.kind === "folder") mkdirSync(path, { recursive: true });
    else if (item.kind === "link") linkFolder(item.target, path);
    else {
      writeFileSync(path, item.bytes, { mode: 0o755 });
      utimesSync(path, WRITTEN_AT, WRITTEN_AT);
    }
    this.written.set(path, { item, signature: signatureOf(lstatSync(path)) });
  }
}

function signatureOf(stats: Stats): string {
  return stats.isDirectory() ? `${stats.mode}` : `${stats.mode} ${stats.ino} ${stats.size} ${stats.mtimeMs}`;
}
