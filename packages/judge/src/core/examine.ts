import type { Mistake } from "@games/core-text/check";
import type { CaseRuns } from "./case-runs";
import { isUnexplained } from "./checkpoints";
import { diagnose, diagnoseState } from "./diagnosis";
import { assess, type Findings } from "./findings";
import { isRefuted } from "./mistakes";
import { nextCases } from "./next-cases";
import type { Diagnosis } from "./run";
import type { Standard } from "./standard";

/**
 * Runs a program on the checkpoints and the examples, and finds as many of its known mistakes as it can. After each one,
 * the checkpoints are marked again, allowing for that mistake, and the next fault is looked for.
 */
export async function examine(standard: Standard, runs: CaseRuns): Promise<Findings> {
  let diagnoses: Diagnosis[] = [];
  const refuted: Mistake[] = [];
  for (;;) {
    const findings = assess(standard, runs, diagnoses);
    if ((await runs.make(nextCases(findings))) > 0) continue;
    const isInDoubt = runs.all.some((run) => run.fault === undefined && !findings.key.passes(run));
    if (isInDoubt && (await standard.learnFormat(runs.launcher))) continue;
    if (findings.ignoresInput) return findings;

    const next = await diagnose(findings, refuted);
    if (next !== undefined) {
      diagnoses.push(next);
      continue;
    }
    if (await runMalformedCase(findings)) continue;
    // With all the mistakes known, a single run that contradicts one of them is enough to drop it.
    const untrue = diagnoses.find(({ mistakes }) => isRefuted(findings, mistakes[0] as Mistake));
    if (untrue !== undefined) {
      refuted.push(...untrue.mistakes);
      // The later ones were confirmed with its help, so they are looked for again.
      diagnoses = diagnoses.slice(0, diagnoses.indexOf(untrue));
      continue;
    }
    const state = await diagnoseState(findings);
    return state
      ? assess(standard, runs, [state, ...diagnoses.map((each) => blameOnKeptState(each, state))])
      : findings;
  }
}

/** Runs the malformed case of a checkpoint whose answers are wrong for no known reason. Says whether there was one to run. */
async function runMalformedCase({ marks, runs }: Findings): Promise<boolean> {
  for (const { checkpoint, run } of marks.filter(isUnexplained)) {
    if (checkpoint.malformedCase === undefined || run?.fault || runs.crashesOnMalformedCase.has(checkpoint)) continue;
    runs.crashesOnMalformedCase.set(checkpoint, await runs.launcher.crashesOn(checkpoint.malformedCase));
    return true;
  }
  return false;
}

/** A function that keeps its state can seem to make another mistake, such as starting with the wrong score. */
function blameOnKeptState(diagnosis: Diagnosis, { checkpoint }: Diagnosis): Diagnosis {
  const [mistake] = diagnosis.mistakes;
  if (mistake?.hintIfLeftOver === undefined) return diagnosis;
  return { ...diagnosis, checkpoint, mistakes: [{ ...mistake, hint: mistake.hintIfLeftOver }] };
}
