import { strToU8, zipSync } from "fflate";

export function isZip(name: string): boolean {
  return /\.zip$/i.test(name);
}

/** A zip with these files at its root, as DOMjudge, Moodle and Canvas import it. */
export function writeZip(files: ReadonlyMap<string, string>): Uint8Array {
  const entries = [...files].map(([name, text]) => [name, strToU8(text)]);
  // A zip holds local times, so a date in local time gives the same bytes in every time zone.
  return zipSync(Object.fromEntries(entries), { mtime: new Date(2000, 0, 1, 12) });
}
