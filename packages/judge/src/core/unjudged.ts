import type { Mark } from "./checkpoints";
import type { Findings } from "./findings";
import type { FailedRun } from "./run";

/**
 * Blocks the failed checkpoints whose time-out says nothing about their rule, and drops the diagnoses that rest on them.
 * A run that never had the full time-out may only be slow. One that was asleep or waiting fails the first checkpoint of
 * the topic `format` in their place, if the kata has that topic.
 *
 * @param shown - The failure that the report shows. If it is a time-out, that is proven, for its checkpoint too.
 * @returns the findings, and that failure with the checkpoint that now fails for it.
 */
export function withoutUnjudgedRuns(findings: Findings, shown: FailedRun): [Findings, FailedRun] {
  const { runs, marks, diagnoses } = findings;
  const format = marks.find(({ checkpoint }) => checkpoint.topic === "format")?.checkpoint;
  const judged = marks.map((mark): Mark => {
    const { checkpoint, status, run } = mark;
    if (checkpoint === format && shown.run.wasWaiting) return { checkpoint, status: "failed", run: shown.run };
    if (status !== "failed" || run?.fault !== "time-out") return mark;
    const proof = checkpoint === shown.checkpoint ? shown.run : runs.launcher.provenHang(run);
    if (proof === undefined) return { checkpoint, status: "blocked", run: { ...run, wasCutOff: true } };
    if (!proof.wasWaiting || format === undefined || checkpoint === format) return { ...mark, run: proof };
    return { checkpoint, status: "blocked", run: proof, waitsFor: shown.run.wasWaiting ? format : undefined };
  });
  const unjudged = judged.filter((mark, index) => mark.status !== marks[index]?.status).map((mark) => mark.checkpoint);
  const isJudged = ({ checkpoint }: FailedRun): boolean => !unjudged.some((each) => each === checkpoint);
  return [
    { ...findings, marks: judged, diagnoses: diagnoses.filter(isJudged) },
    shown.run.wasWaiting && format ? { run: shown.run, checkpoint: format } : shown,
  ];
}
