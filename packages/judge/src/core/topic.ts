import type { Mistake, Rule } from "@games/core-text/check";
import { prerequisites } from "./checkpoints";
import type { Findings } from "./findings";
import type { Run } from "./session";

/** The topic at fault in a shrunk failure, if the evidence singles one out. */
export function topicAtFault(findings: Findings, shrunk: Run, mistakes: readonly Mistake[]): string | undefined {
  const checkpoint = findings.first?.checkpoint;
  if (checkpoint === undefined) return soleTopic(mistakes) ?? soleTopic(suspectedRules(findings, shrunk));
  const isInconclusive = checkpoint.inconclusive?.some((fault) => fault === shrunk.fault);
  return soleTopic(mistakes) ?? (isInconclusive ? undefined : checkpoint.topic);
}

/**
 * The rules that a case needs and that no passing case has used. If there are none, the fault is in how rules combine,
 * so it suspects those that the case's other rules do not depend on.
 */
function suspectedRules({ key, runs }: Findings, { input }: Run): readonly Rule[] {
  const { rulesUsed, checkpoints = [] } = key.kata;
  if (rulesUsed === undefined) return [];
  const rulesOf = (each: string): readonly Rule[] => rulesUsed.call(key.kata, each, key.reading);
  const used = rulesOf(input);
  const passing = runs.filter((run) => key.passes(run));
  const explained = new Set(passing.flatMap((run) => rulesOf(run.input).map(({ id }) => id)));
  const unexplained = used.filter(({ id }) => !explained.has(id));
  const suspects = unexplained.length > 0 ? unexplained : used;
  const basic = checkpoints
    .filter(({ id }) => suspects.some((rule) => rule.id === id))
    .flatMap((checkpoint) => [...prerequisites(checkpoint, checkpoints)]);
  return suspects.filter(({ id }) => !basic.includes(id));
}

function soleTopic(suspects: readonly { readonly topic?: string | undefined }[]): string | undefined {
  const [topic, ...others] = new Set(suspects.map((suspect) => suspect.topic));
  return others.length === 0 ? topic : undefined;
}
