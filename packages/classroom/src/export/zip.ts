import { strToU8, zipSync } from "fflate";

/** A package as DOMjudge imports it: with its files at the zip's root. */
export function zipPackage(files: ReadonlyMap<string, string>): Uint8Array {
  const entries = [...files].map(([name, text]) => [name, strToU8(text)]);
  // A zip holds local times, so a date in local time gives the same bytes in every time zone.
  return zipSync(Object.fromEntries(entries), { mtime: new Date(2000, 0, 1, 12) });
}
