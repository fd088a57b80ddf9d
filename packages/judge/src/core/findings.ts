import type { Checkpoint, Kata } from "@games/core-text/check";
import { AnswerKey } from "./answer-key";
import { type FailedCheckpoint, markCheckpoints } from "./checkpoints";
import type { CheckpointResult } from "./report";
import type { Run } from "./session";

/** What a set of runs shows. */
export interface Findings {
  readonly runs: readonly Run[];
  /** The reading under which the fewest runs are wrong. */
  readonly key: AnswerKey;
  /** That reading, and then the others that fit as well. */
  readonly bestKeys: readonly AnswerKey[];
  readonly checkpoints: readonly CheckpointResult[];
  readonly failed: readonly FailedCheckpoint[];
  /** Whether it printed the same for every input, although the answers differ. */
  readonly ignoresInput: boolean;
  /** The failure to report: that of the first failed checkpoint, or else the first run that fails. */
  readonly first: { readonly run: Run; readonly checkpoint?: Checkpoint } | undefined;
}

/** Finds the reading that a program follows, and marks its runs by it. */
export function assess(
  kata: Kata,
  checkpoints: readonly Checkpoint[],
  runs: readonly Run[],
  ignoreTrailingSpace: boolean | undefined,
): Findings {
  const answered = runs.filter(({ fault }) => fault === undefined);
  const adapted = kata.adapt?.(answered.map(({ input, stdout }) => ({ input, output: stdout }))) ?? kata;
  const keys = kata.readings.map((reading) => new AnswerKey(adapted, reading, ignoreTrailingSpace));

  // A mistake can match an odd reading by chance, and so rule out the one that the program means to follow. That is
  // why a failure is judged by the reading with the fewest misses, and not by the last one to be ruled out.
  const misses = keys.map((key) => answered.filter((run) => key.isWrong(run)).length);
  const fewest = Math.min(...misses);
  const bestKeys = keys.filter((_, index) => misses[index] === fewest);
  const key = bestKeys[0] as AnswerKey;

  const { results, failed } = markCheckpoints(checkpoints, new Map(runs.map((run) => [run.input, run])), key);
  const suspects: readonly NonNullable<Findings["first"]>[] = [...failed, ...runs.map((run) => ({ run }))];
  const first =
    suspects.find(({ run, checkpoint }) => key.isWrong(run, checkpoint?.part)) ??
    suspects.find(({ run }) => !key.passes(run));
  const ignoresInput = isConstant(runs, key);
  const marked = ignoresInput ? withoutChancePasses(results) : results;
  return { runs, key, bestKeys, checkpoints: marked, failed, ignoresInput, first };
}

function isConstant(runs: readonly Run[], key: AnswerKey): boolean {
  const output = runs[0]?.stdout ?? "";
  if (output.trim() === "" || runs.some(({ fault, stdout }) => fault !== undefined || stdout !== output)) return false;
  return new Set(runs.map(({ input }) => key.kata.answer(input, key.reading))).size > 1;
}

/** A constant output passes a checkpoint only by chance. It can show no more than the first topic, which is the format. */
function withoutChancePasses(results: readonly CheckpointResult[]): CheckpointResult[] {
  const waitsFor = results.find(({ status }) => status === "failed")?.id;
  const isChance = ({ status, topic }: CheckpointResult): boolean => status === "passed" && topic !== results[0]?.topic;
  return results.map((each) => (waitsFor && isChance(each) ? { ...each, status: "blocked", waitsFor } : each));
}
