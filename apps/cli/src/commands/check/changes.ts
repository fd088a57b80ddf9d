import { dirname, extname, resolve } from "node:path";
import { FSWatcher } from "chokidar";

/** What a program is made of. */
export interface ProgramFiles {
  /** Absolute paths. */
  readonly files: readonly string[];
  /** The extensions of the files that could become part of it, such as a module that is imported before it exists. */
  readonly extensions: readonly string[];
}

/** Tells when a program changes. It watches its files' folders, because many editors save by replacing the file. */
export class Changes {
  private program: ProgramFiles = { files: [], extensions: [] };
  private readonly watchers = new Map<string, FSWatcher>();
  /** Aborted at the next change. */
  private next = new AbortController();

  constructor(
    private readonly find: () => ProgramFiles,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Looks again at which files the program has, and resolves once all are watched. */
  async refresh(): Promise<void> {
    this.program = this.find();
    for (const folder of new Set(this.program.files.map(dirname))) {
      if (!this.watchers.has(folder)) await this.watchFolder(folder);
    }
  }

  /** A signal that is aborted at the first change from now on. */
  fromNow(): AbortSignal {
    this.next = new AbortController();
    return this.next.signal;
  }

  async close(): Promise<void> {
    await Promise.all([...this.watchers.values()].map((watcher) => watcher.close()));
  }

  private watchFolder(folder: string): Promise<void> {
    const ignored = (path: string): boolean => resolve(path) !== folder && !this.couldMatter(resolve(path));
    const watcher = new FSWatcher({ depth: 0, ignoreInitial: true, ignorePermissionErrors: true, ignored });
    this.watchers.set(folder, watcher);
    watcher.on("error", this.onError).on("all", (_, path) => {
      if (this.matters(resolve(path))) this.next.abort();
    });
    return new Promise((ready) => watcher.add(folder).once("ready", ready));
  }

  private couldMatter(path: string): boolean {
    return this.program.files.includes(path) || this.program.extensions.includes(extname(path));
  }

  private matters(path: string): boolean {
    try {
      return this.program.files.includes(path) || this.find().files.includes(path);
    } catch {
      // The next check meets the same error, and shows it.
      return true;
    }
  }
}
