import type { Kata } from "@games/core-text/check";
import { detailOf } from "../report/notes";
import type { Mark } from "./checkpoints";
import type { CheckpointResult, Failure } from "./report";

const CHECKPOINT_POINTS = 95;

/** The marks as a report lists them. Only the failure that the report shows gets a figure, such as "1 life short". */
export function resultsOf(kata: Kata, marks: readonly Mark[], failure: Failure | undefined): CheckpointResult[] {
  const failed = marks.filter(({ status }) => status === "failed").map(({ checkpoint }) => checkpoint);
  return marks.map(({ checkpoint: { id, topic, title, habit }, status, run, waitsFor }) => {
    const result = { id, topic, title, topicTitle: kata.topics?.[topic]?.title ?? topic, status };
    if (failure === undefined) return { ...result, status: "passed" };
    if (status !== "failed" || run === undefined)
      return { ...result, waitsFor: failed.find((each) => each === waitsFor)?.id };
    const shown = id === failure.checkpoint ? failure : undefined;
    const errorLine = shown ? shown.errorLine : run.errorLine;
    return { ...result, detail: detailOf({ ...run, errorLine }, habit === "printing") ?? shown?.difference?.summary };
  });
}

/** The score of a program that fails. */
export function partialScore(results: readonly CheckpointResult[]): number {
  const passed = results.filter(({ status }) => status === "passed").length;
  return Math.floor((CHECKPOINT_POINTS * passed) / Math.max(1, results.length));
}
