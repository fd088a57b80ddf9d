import { readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { decode } from "@games/core-text/decode";
import { sourceFiles } from "@games/judge";
import type { Submission } from "../download/download";
import { whileUnpacked } from "../download/unpack";
import { isStarter } from "../handout/starters";

/**
 * A student's own source files, by their paths in a folder that is named after the student. An untouched starter is not
 * their own.
 *
 * @throws InputError as unpacking and checking would.
 */
export function ownSources(submission: Submission, signal: AbortSignal): Promise<Map<string, Uint8Array>> {
  return whileUnpacked(submission, signal, async (unpacked) => {
    const given = resolve(unpacked.cwd, unpacked.source);
    const files = sourceFiles({ ...unpacked, sandbox: true })
      .filter((path) => !/\.json$/i.test(path))
      .map((path) => [relative(path === given ? dirname(given) : given, path), readFileSync(path)] as const)
      .filter(([, bytes]) => !isStarter(decode(bytes)));
    return new Map(files.map(([name, bytes]) => [join(submission.key, name), bytes]));
  });
}
