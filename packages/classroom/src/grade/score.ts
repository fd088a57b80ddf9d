import type { Report } from "@games/judge";

/** What a report lacks, so that its score is no mark. */
export type MissingEvidence = "starter" | "no-answer" | "other-work";

/** A score counts if it is for the student's own work, which answered, and if no other file may deserve more. */
export function missingEvidence(report: Report): MissingEvidence | undefined {
  const { isStarter, answered, passed, rivals = [] } = report;
  if (isStarter) return "starter";
  if (!answered) return "no-answer";
  return passed || rivals.length === 0 ? undefined : "other-work";
}

/** The score that `games grade` gives for this report. Undefined if it writes no mark, or would run some case for longer. */
export function scoreOf(report: Report): number | undefined {
  return report.wasCutOff || missingEvidence(report) !== undefined ? undefined : report.score;
}
