import { mkdirSync, mkdtempSync, realpathSync, statfsSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { InputError, quote } from "@games/core-text";
import { killAll } from "./kill";
import { remove } from "./remove";
import { installationOf, Sandbox } from "./sandbox";
import { Watchdog } from "./watchdog";

/** A place where one process runs at a time. */
export interface Job {
  /** A temporary folder of its own, in which its processes may write. */
  readonly folder: string;
  /** The folder inside that for the copy of a program. */
  readonly copy: string;
  /** The folder around both, for what only the judge may write: the input and the pipes. */
  readonly root: string;
  readonly sandbox?: Sandbox | undefined;
  /** Is told the id of each process that starts there, and `undefined` when that has ended. */
  onProcess(pid: number | undefined): void;
}

const open = new Set<Workspace>();

function closeAll(): void {
  for (const workspace of open) workspace.close();
}

/** The temporary folder of one check. Closing it, exiting or being killed ends all the check's processes and removes its files. */
export class Workspace {
  readonly folder = makeTemporaryFolder();
  private readonly watchdog = new Watchdog(this.folder);
  /** For each job, the process that is running there now. */
  private readonly pids: (number | undefined)[] = [];

  /** The folders that a process in the sandbox can read, besides the system's. */
  readonly readable: string[] = [];

  constructor(readonly isSandboxed: boolean) {
    if (isSandboxed) this.readable.push(join(this.folder, "shared"), ...installationOf(process.execPath));
    if (open.size === 0) process.on("exit", closeAll);
    open.add(this);
  }

  newJob(): Job {
    const index = this.pids.push(undefined) - 1;
    const root = join(this.folder, `job-${index}`);
    const folder = join(root, "work");
    mkdirSync(folder, { recursive: true });
    const sandbox = this.isSandboxed ? new Sandbox(root, folder, this.readable) : undefined;
    const onProcess = (pid: number | undefined): void => {
      this.pids[index] = pid;
      this.watchdog.watch(this.running);
    };
    return { folder, copy: join(folder, "copy"), root, sandbox, onProcess };
  }

  /** Writes a file that all jobs share, and gives its path. */
  write(name: string, content: string): string {
    return writeWithFolders(join(this.folder, "shared", name), content);
  }

  close(): void {
    open.delete(this);
    if (open.size === 0) process.off("exit", closeAll);
    killAll(this.folder, this.running);
    try {
      remove(this.folder);
    } catch {
      // A temporary file that cannot be removed is no reason to lose the report.
    }
    this.watchdog.dismiss();
  }

  private get running(): number[] {
    return this.pids.filter((pid) => pid !== undefined);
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
    throw temporaryFolderError(
      isOutOfSpace(error) ? "is full" : `cannot be written to (${(error as NodeJS.ErrnoException).code})`,
    );
  }
}

export function temporaryFolderError(problem: string): InputError {
  return new InputError("no-temporary-folder", `the temporary folder ${quote(tmpdir())} ${problem}`, {
    hint: "Set TMPDIR (on Windows, TEMP) to another folder.",
  });
}

export function isOutOfSpace(error: unknown): boolean {
  return ["ENOSPC", "EDQUOT"].includes((error as NodeJS.ErrnoException | undefined)?.code ?? "");
}

/**
 * Throws if a full disk explains why a process failed with this message. A compiler that fails removes its files, which
 * frees some room. So if the message speaks of a full disk, more free room is needed to rule that out.
 */
export function assertRoom({ root }: Job, message: string): void {
  const { bavail, bsize, files, ffree } = statfsSync(root);
  const enough = /No space left|not enough space/i.test(message) ? 100e6 : 50e3;
  if (bavail * bsize < enough || (files > 0 && ffree < enough / 1e4)) throw temporaryFolderError("is full");
}
