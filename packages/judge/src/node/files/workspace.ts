import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { InputError, quote } from "@games/core-text";
import { killAll } from "../process/kill";
import { remove } from "./remove";

/** A place where one process runs at a time. */
export interface Job {
  /** A temporary folder of its own. */
  readonly folder: string;
  readonly platform: NodeJS.Platform;
  /** The process that is running there now. */
  pid?: number | undefined;
}

const open = new Set<Workspace>();

function closeAll(): void {
  for (const workspace of open) workspace.close();
}

/** The temporary folder of one check. Closing it, or exiting, kills all the check's processes and removes its files. */
export class Workspace {
  readonly folder = makeTemporaryFolder();
  private readonly jobs: Job[] = [];

  constructor(readonly platform: NodeJS.Platform) {
    if (open.size === 0) process.on("exit", closeAll);
    open.add(this);
  }

  newJob(): Job {
    const job = { folder: join(this.folder, `job-${this.jobs.length}`), platform: this.platform };
    mkdirSync(job.folder);
    this.jobs.push(job);
    return job;
  }

  /** Writes a file that all jobs share, and gives its path. */
  write(name: string, content: string): string {
    return writeWithFolders(join(this.folder, "shared", name), content);
  }

  close(): void {
    open.delete(this);
    if (open.size === 0) process.off("exit", closeAll);
    const running = this.jobs.flatMap(({ pid }) => pid ?? []);
    killAll(this.folder, running, this.platform);
    try {
      remove(this.folder);
    } catch {
      // A temporary file that cannot be removed is no reason to lose the report.
    }
  }
}

/** Writes a file, making its folders first, and gives its path. */
export function writeWithFolders(path: string, content: string | Uint8Array): string {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

function makeTemporaryFolder(): string {
  try {
    return realpathSync(mkdtempSync(join(tmpdir(), "games-check-")));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new InputError("no-temporary-folder", `cannot make a temporary folder in ${quote(tmpdir())} (${code})`, {
      hint: "Set TMPDIR (on Windows, TEMP) to a folder that you can write to.",
    });
  }
}
