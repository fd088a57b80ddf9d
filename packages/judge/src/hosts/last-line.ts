import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Outcome, wasStopped } from "../core/runner";
import { remove } from "../system/remove";
import type { Job } from "../system/workspace";

const MAX_BYTES = 1e6;

/**
 * Adds the line at which a program crashed or was stopped, if its host has noted that in the job's folder. A note is
 * `error 12` or `running 12`. Call this after every run, because it also clears the notes.
 */
export function withLastLine(job: Job, outcome: Outcome): Outcome {
  const file = join(job.folder, "last-line");
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (stats === undefined) return outcome;
  // The program can write to that folder too, so anything may be there.
  const isOurs = stats.isFile() && stats.size < MAX_BYTES && (stats.mode & 0o400) !== 0;
  const notes = isOurs ? readFileSync(file, "utf8").split("\n") : [];
  remove(file);
  const wanted = wasStopped(outcome) ? /^running \d+$/ : /^error \d+$/;
  const note = outcome.fault && notes.findLast((each) => wanted.test(each));
  return note ? { ...outcome, errorLine: Number(note.split(" ")[1]) } : outcome;
}
