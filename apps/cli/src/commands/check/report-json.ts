import type { Report } from "@games/judge";

/** What the CLI knows about a failure, and the judge does not. */
export interface FailureContext {
  /** The command that repeats it. */
  readonly repeat: string;
  /** The user's own file that the case came from. */
  readonly file?: string | undefined;
}

/** A report as `--json` prints it. Users depend on these fields, so each is listed here on purpose. */
export function reportJson(report: Report, { repeat, file }: FailureContext): object {
  const { passed, cases, reading, failure } = report;
  const checkpoints = report.checkpoints.map(({ id, topic, title, status }) => ({ id, topic, title, status }));
  const summary = {
    program: report.program,
    passed,
    cases,
    reading: reading || undefined,
    hosted: report.hosted || undefined,
    checkpoints,
  };
  if (failure === undefined) return summary;
  const { verdict, topic, input, expected, actual, otherActual, hints, mistakes, stderr } = failure;
  return {
    ...summary,
    failure: { verdict, topic, file, input, expected, actual, otherActual, hints, mistakes, stderr, repeat },
  };
}
