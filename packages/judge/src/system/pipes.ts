import { spawnSync } from "node:child_process";
import { constants, existsSync, openSync } from "node:fs";
import { Socket } from "node:net";
import { join } from "node:path";
import { remove } from "./remove";

/** A pipe for a child's output. */
export interface Pipe {
  readonly reader: Socket;
  /** The file descriptor to give to the child, and then to close. */
  readonly writer: number;
}

/** Where to look for the system's own tools, which the user's PATH need not hold. */
export const SYSTEM_PATH = `/usr/bin:/bin:${process.env.PATH}`;

const pathsIn = (folder: string): string[] => [join(folder, "stdout"), join(folder, "stderr")];

/**
 * Opens two named pipes in `folder`, for standard output and standard error. What Node.js calls a pipe is a socket, and
 * Linux cannot open `/dev/stdout` on one. Gives none on other systems, which need none, or if they cannot be made.
 */
export function openPipes(folder: string): Pipe[] {
  const paths = pathsIn(folder);
  if (process.platform !== "linux") return [];
  if (!paths.every(existsSync)) {
    discardPipes(folder);
    if (spawnSync("mkfifo", paths, { env: { PATH: SYSTEM_PATH } }).status !== 0) return [];
  }
  return paths.map((path) => {
    const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    return { writer: openSync(path, constants.O_WRONLY), reader: new Socket({ fd, writable: false }) };
  });
}

/** Removes the named pipes, so that a process which still holds them cannot write into a later run. */
export function discardPipes(folder: string): void {
  for (const path of pathsIn(folder)) remove(path);
}
