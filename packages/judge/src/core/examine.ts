import type { CaseRuns } from "./case-runs";
import { isUnexplained, type Mark } from "./checkpoints";
import { type Diagnosis, diagnose, diagnoseState } from "./diagnosis";
import { assess, type Findings, failedRuns, type Standard } from "./findings";
import type { Launcher } from "./launcher";
import type { RunContext } from "./mistakes";
import { nextCases } from "./next-cases";

/**
 * Runs a program on the checkpoints and the examples, and finds as many of its known mistakes as it can. After each one,
 * the checkpoints are marked again, allowing for that mistake, and the next fault is looked for.
 */
export async function examine(standard: Standard, runs: CaseRuns, launcher: Launcher): Promise<Findings> {
  const diagnoses: Diagnosis[] = [];
  for (;;) {
    const findings = assess(standard, runs, diagnoses);
    if ((await runs.make(nextCases(findings, runs.missing))) > 0) continue;
    if (ignoresInput(findings, launcher)) return findings;

    const context = { key: findings.key, runs, launcher };
    const next = await diagnoseAny(context, findings.marks);
    if (next !== undefined) {
      diagnoses.push(next);
      continue;
    }
    const state = await diagnoseState(context, standard.checkpoints);
    if (state === undefined) return findings;
    const charged = diagnoses.map((each): Diagnosis => {
      const [mistake] = each.mistakes;
      if (mistake?.hintIfLeftOver === undefined) return each;
      return { ...each, checkpoint: state.checkpoint, mistakes: [{ ...mistake, hint: mistake.hintIfLeftOver }] };
    });
    return assess(standard, runs, [state, ...charged]);
  }
}

/** Whether something keeps the program from its cases. Its answers then say nothing about any rule. */
export function ignoresInput({ isConstant }: Findings, { runner }: Launcher): boolean {
  return isConstant || (runner.notes ?? []).some(({ kind }) => kind === "cause");
}

async function diagnoseAny(context: RunContext, marks: readonly Mark[]): Promise<Diagnosis | undefined> {
  const checkpoints = marks.map(({ checkpoint }) => checkpoint);
  for (const failed of failedRuns(marks.filter(isUnexplained))) {
    if (failed.run.notes?.some(({ kind }) => kind === "cause")) continue;
    const diagnosis = await diagnose(context, failed, checkpoints);
    if (diagnosis !== undefined) return diagnosis;
  }
  return undefined;
}
