import { existsSync, readdirSync } from "node:fs";
import { nameInside, nameWithId, ownSources, problemInError, type Submission } from "@games/classroom/grade";
import { printable } from "@games/core-text";
import type { Arguments } from "../../arguments/arguments";
import { FileWriter } from "../../io/file-writer";
import type { Io } from "../../io/io";

/** Refuses a bad folder for `--sources` now, and gives the function that fills it. */
export function prepareSources(
  download: string,
  args: Arguments,
  io: Io,
): (submissions: readonly Submission[]) => Promise<void> {
  const folder = args.path("sources");
  if (folder === undefined) return async () => {};
  if (nameInside(download, folder) !== undefined) {
    const message = `the sources cannot go to ${printable(folder)}, where they would be taken for a student's work`;
    throw args.error(message, "Choose a place outside the class's folder.");
  }
  const writer = new FileWriter(io, args.flag("force"));
  writer.checkFolder(folder, []);
  if (!args.flag("force") && existsSync(folder) && readdirSync(folder).length > 0) {
    throw args.error(
      `${printable(folder)} is not empty, so nothing was written`,
      "Choose another name, or add --force.",
    );
  }

  return async (submissions) => {
    const signal = io.interruption();
    for (const submission of submissions) {
      const found = await ownSources(submission, signal).catch((error: unknown) => {
        signal.throwIfAborted();
        return problemInError(error, submission).reason;
      });
      if (typeof found !== "string" && found.size > 0) {
        writer.writeFolder(folder, found);
        continue;
      }
      const reason = typeof found === "string" ? found : "it is the untouched starter";
      io.stderr.write(`${printable(`${folder} has nothing from ${nameWithId(submission)}: ${reason}`)}\n`);
    }
  };
}
