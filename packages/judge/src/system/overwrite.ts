import { closeSync, constants, ftruncateSync, openSync, writeFileSync } from "node:fs";

/**
 * Writes a file that is written before every run. `writeFileSync` would empty it first, which makes ext4 send the new
 * content to the disk at once, and takes longer than a run in a host.
 */
export function overwrite(path: string, text: string): void {
  const fd = openSync(path, constants.O_WRONLY | constants.O_CREAT);
  try {
    writeFileSync(fd, text);
    ftruncateSync(fd, Buffer.byteLength(text));
  } finally {
    closeSync(fd);
  }
}
