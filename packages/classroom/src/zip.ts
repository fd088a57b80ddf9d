import { InputError, printable } from "@games/core-text";
import { strToU8, unzipSync, zipSync } from "fflate";

export function isZip(name: string): boolean {
  return /\.zip$/i.test(name);
}

/** A zip with these files at its root, as DOMjudge, Moodle and Canvas import it. */
export function writeZip(files: ReadonlyMap<string, string | Uint8Array>): Uint8Array {
  const entries = [...files].map(([name, content]) => [name, typeof content === "string" ? strToU8(content) : content]);
  // A zip holds local times, so a date in local time gives the same bytes in every time zone.
  return zipSync(Object.fromEntries(entries), { mtime: new Date(2000, 0, 1, 12) });
}

/** The files of a zip that is small enough to hold in memory. `name` is what errors call it. */
export function unzip(bytes: Uint8Array, name: string): Map<string, Uint8Array> {
  try {
    return new Map(Object.entries(unzipSync(bytes)));
  } catch {
    throw new InputError("bad-zip", `${printable(name)} is damaged, or is not a zip`, { hint: "Choose another name." });
  }
}
