import { statSync } from "node:fs";
import { dirname } from "node:path";

const POLL_MILLISECONDS = 100;

/**
 * Tells when a program changes. It polls paths: the system's watchers follow a file or a folder itself, and so are lost
 * when an editor replaces the file, or when the folder is deleted and made again.
 */
export class Changes {
  private files: readonly string[] = [];
  /** How each file, and each of their folders, last looked. */
  private seen = new Map<string, string>();
  /** Aborted at the next change. */
  private next = new AbortController();
  private readonly timer = setInterval(() => this.poll(), POLL_MILLISECONDS);

  /** `find` gives the absolute paths of the program's files. */
  constructor(private readonly find: () => readonly string[]) {}

  /** Looks again at which files the program has. */
  refresh(): void {
    this.files = this.find();
    this.seen = new Map([...this.files, ...this.files.map(dirname)].map((path) => [path, stamp(path)]));
  }

  /** A signal that is aborted at the first change from now on. */
  fromNow(): AbortSignal {
    this.next = new AbortController();
    return this.next.signal;
  }

  close(): void {
    clearInterval(this.timer);
  }

  private poll(): void {
    const changed = [...this.seen.keys()]
      .map((path) => [path, stamp(path)] as const)
      .filter(([path, now]) => now !== this.seen.get(path));
    if (changed.length === 0) return;
    for (const [path, now] of changed) this.seen.set(path, now);
    if (changed.some(([path]) => this.files.includes(path)) || this.hasNewFile()) this.next.abort();
  }

  /** Whether the program has a file that it lacked before, such as a module that was imported before it existed. */
  private hasNewFile(): boolean {
    try {
      return this.find().some((path) => !this.files.includes(path));
    } catch {
      // The next check meets the same error, and shows it.
      return true;
    }
  }
}

function stamp(path: string): string {
  try {
    const { ino, size, ctimeMs, mtimeMs } = statSync(path);
    return `${ino} ${size} ${ctimeMs} ${mtimeMs}`;
  } catch {
    return "missing";
  }
}
