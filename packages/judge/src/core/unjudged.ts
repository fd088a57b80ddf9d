import type { Mark } from "./checkpoints";
import type { Findings } from "./findings";
import type { FailedRun } from "./run";

/**
 * Blocks the failed checkpoints whose time-out says nothing about their rule, and drops the diagnoses that rest on them.
 * A run that never had the full time-out may only be slow. One that was asleep or waiting is a matter of the format.
 *
 * @param shown - The failure that the report shows. If it is a time-out, that is proven, for its checkpoint too.
 */
export function withoutUnjudgedRuns(findings: Findings, shown: FailedRun): Findings {
  const { runs, marks, diagnoses } = findings;
  const format = marks[0]?.checkpoint.topic;
  const judged = marks.map((mark): Mark => {
    const { checkpoint, status, run } = mark;
    if (status !== "failed" || run?.fault !== "time-out") return mark;
    const proof = checkpoint === shown.checkpoint ? shown.run : runs.launcher.provenHang(run);
    if (proof === undefined) return { checkpoint, status: "blocked", run: { ...run, wasCutOff: true } };
    if (proof.wasWaiting && checkpoint.topic !== format) return { checkpoint, status: "blocked", run: proof };
    return { ...mark, run: proof };
  });
  const unjudged = judged.filter((mark, index) => mark.status !== marks[index]?.status).map((mark) => mark.checkpoint);
  const isJudged = ({ checkpoint }: FailedRun): boolean => !unjudged.some((each) => each === checkpoint);
  return { ...findings, marks: judged, diagnoses: diagnoses.filter(isJudged) };
}
