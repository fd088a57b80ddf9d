import type { RunRequest } from "../../../../hosts/protocol";
import type { EventLoop } from "../event-loop";

/** What the stand-ins for the modules of Node.js need from one run. */
export interface System {
  readonly request: RunRequest;
  readonly loop: EventLoop;
  /** Writes to standard output (1) or standard error (2). */
  write(fd: 1 | 2, text: string): void;
  exit(status: number): never;
}

/** An error with a `code`, as Node.js throws them. */
export function nodeError(code: string, message: string): Error {
  return Object.assign(new Error(message), { code });
}
