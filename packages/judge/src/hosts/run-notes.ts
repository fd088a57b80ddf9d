import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Outcome, wasStopped } from "../core/runner";
import { remove } from "../system/remove";
import type { Job } from "../system/workspace";

const MAX_BYTES = 1e6;

/**
 * Adds what our code in a program's process has noted in the job's folder, where it outlasts a kill. A note is a line:
 * `error 12` or `running 12` for the line at which the program crashed or was last seen, and `slept` for a sleep that was
 * skipped. Call this after every run, because it also clears the notes.
 */
export function withRunNotes<Ended extends Outcome>(job: Job, outcome: Ended): Ended {
  const file = join(job.folder, "last-line");
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (stats === undefined) return outcome;
  // The program can write to that folder too, so anything may be there.
  const isOurs = stats.isFile() && stats.size < MAX_BYTES && (stats.mode & 0o400) !== 0;
  const notes = isOurs ? readFileSync(file, "utf8").split(/\r?\n/) : [];
  remove(file);
  const wanted = wasStopped(outcome) ? /^running \d+$/ : /^error \d+$/;
  const note = outcome.fault && notes.findLast((each) => wanted.test(each));
  return {
    ...outcome,
    ...(note && { errorLine: Number(note.split(" ")[1]) }),
    ...(notes.includes("slept") && { skippedSleep: true }),
  };
}
