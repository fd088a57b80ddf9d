import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type Outcome, wasStopped } from "../../core/runner";
import type { Job } from "../files/workspace";

/**
 * Adds the line at which a program crashed or was stopped, if its host has noted that in the job's folder. A note is
 * `error 12` or `running 12`. Call this after every run, because it also clears the notes.
 */
export function withLastLine<Ended extends Outcome>(job: Job, outcome: Ended): Ended {
  const file = join(job.folder, "last-line");
  if (!existsSync(file)) return outcome;
  const notes = readFileSync(file, "utf8").split("\n");
  rmSync(file);
  const kind = wasStopped(outcome) ? "running " : "error ";
  const note = outcome.fault && notes.findLast((each) => each.startsWith(kind));
  return note ? { ...outcome, errorLine: Number(note.slice(kind.length)) } : outcome;
}
