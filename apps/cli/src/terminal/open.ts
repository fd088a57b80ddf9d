import { openSync } from "node:fs";
import { isatty, ReadStream } from "node:tty";
import type { Terminal } from "../io/io";

/** The device that reads the keyboard when standard input is a pipe. Windows needs write access to set raw mode. */
export function keyboardDevice(platform: NodeJS.Platform): [path: string, flags: string] {
  return platform === "win32" ? [String.raw`\\.\CONIN$`, "r+"] : ["/dev/tty", "r"];
}

/** The process's terminal, or undefined if it has no keyboard. */
export function openTerminal(): Terminal | undefined {
  try {
    const keyboard = isatty(0) ? process.stdin : new ReadStream(openSync(...keyboardDevice(process.platform)));
    return { keyboard, screen: process.stdout };
  } catch {
    return undefined;
  }
}
