import type { Checkpoint } from "@games/core-text/check";
import type { AnswerKey } from "./answer-key";
import type { CheckpointResult } from "./report";
import type { Run } from "./session";

/** A checkpoint that is to blame, with its first failing run. */
export interface FailedCheckpoint {
  readonly checkpoint: Checkpoint;
  readonly run: Run;
}

/**
 * The ids of all that a checkpoint depends on, directly or through others. One with fallbacks does not hand on its own
 * dependencies, because it can pass without them.
 */
export function prerequisites({ dependsOn = [] }: Checkpoint, all: readonly Checkpoint[]): Set<string> {
  const ids = new Set(dependsOn);
  // A checkpoint depends only on earlier ones, so one pass from the end finds them all.
  for (const other of all.toReversed()) {
    if (ids.has(other.id) && !other.fallbacks) for (const id of other.dependsOn ?? []) ids.add(id);
  }
  return ids;
}

/** Gives each checkpoint its status. One with a case that was not run is blocked. */
export function markCheckpoints(
  checkpoints: readonly Checkpoint[],
  runs: ReadonlyMap<string, Run>,
  key: AnswerKey,
): { results: CheckpointResult[]; failed: FailedCheckpoint[] } {
  const failed: FailedCheckpoint[] = [];
  const results = checkpoints.map((checkpoint): CheckpointResult => {
    const { id, topic, title, cases, fallbacks = [], detour, part } = checkpoint;
    const named = { id, topic, title, topicTitle: key.kata.topics?.[topic]?.title ?? topic };
    const made = cases.flatMap((input) => runs.get(input) ?? []);
    const run = made.find((each) => key.isWrong(each, part)) ?? made.find((each) => !key.passes(each, part));
    if (run === undefined && made.length === cases.length) return { ...named, status: "passed" };
    const passes = (input: string): boolean => runs.has(input) && key.passes(runs.get(input) as Run, part);
    if (fallbacks.some(passes)) return { ...named, status: "passed" };

    const needed = prerequisites(checkpoint, checkpoints);
    const cause = failed.find((earlier) => needed.has(earlier.checkpoint.id));
    if (cause !== undefined && detour?.every(passes)) return { ...named, status: "passed" };
    if (run === undefined || cause !== undefined)
      return { ...named, status: "blocked", waitsFor: cause?.checkpoint.id };
    failed.push({ checkpoint, run });
    return { ...named, status: "failed", detail: describe(run, key, part) };
  });
  return { results, failed };
}

function describe(run: Run, key: AnswerKey, part: string | undefined): string | undefined {
  if (run.fault === "time-out") return "your program hangs";
  if (run.fault === "output-limit") return "your program prints too much";
  if (run.fault !== undefined) return "your program crashes";
  if (run.stdout.trim() === "") return "your program prints nothing";
  const difference = key.difference(run, part);
  return difference?.kind === "trailing-space" ? "only trailing spaces differ" : difference?.summary;
}
