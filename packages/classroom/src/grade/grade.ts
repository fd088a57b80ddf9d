import type { Report } from "@games/judge";
import type { Submission } from "../download/download";
import type { Problem } from "./problem";

/** What grading one submission gave. */
export interface Grade {
  readonly submission: Submission;
  /** None, if nothing could be run. */
  readonly report?: Report | undefined;
  /** Out of 100. None, if it has no mark. */
  readonly score?: number | undefined;
  /** Why it has earned no mark. It may still have a score of 0, by the teacher's choice. */
  readonly problem?: Problem | undefined;
}

/** What went wrong on our side, and how to fix it: each sentence once. */
export function faultsIn(grades: readonly Grade[]): string[] {
  const faults = grades.flatMap(({ problem }) => (problem?.kind === "fault" ? [problem] : []));
  return [...new Set(faults.map(({ reason, hint }) => (hint === undefined ? reason : `${reason}\n${hint}`)))];
}
