// A tick is earned: a checkpoint passes only if its cases could have caught a program that lacks its rule.
import type { Checkpoint, Mistake } from "@games/core-text/check";
import type { AnswerKey } from "./answer-key";
import { blocked, type Evidence, type Mark } from "./checkpoints";
import type { Findings } from "./findings";

/** Blocks the checkpoints whose result proves nothing. This takes a while, so it is done only for the final marks. */
export function withEarnedTicks(findings: Findings): Findings {
  // A program that ignores its input can show no more than the first topic, which is the format.
  const format = findings.marks[0]?.checkpoint.topic;
  const marks = findings.marks.map((mark) =>
    findings.ignoresInput && mark.checkpoint.topic !== format ? blocked(mark) : mark,
  );
  const known = findings.diagnoses.length === 0 ? [] : (findings.key.kata.diagnostics?.mistakes() ?? []);
  const notHidden = marks.map((mark): Mark => {
    const waitsFor = mark.status === "passed" ? hiddenBy(mark.checkpoint, known, findings) : undefined;
    return waitsFor ? blocked(mark, waitsFor) : mark;
  });
  const earned = notHidden.map((mark): Mark => {
    const proofs = notHidden.filter(({ checkpoint }) => mark.checkpoint.earnedBy?.includes(checkpoint.id));
    const [first] = proofs;
    if (mark.status !== "passed" || !first || proofs.some(({ status }) => status === "passed")) return mark;
    return blocked(mark, first.status === "failed" ? first.checkpoint : first.waitsFor);
  });
  return { ...findings, marks: earned };
}

/**
 * A confirmed mistake can hide a checkpoint's rule: in a game that never ends, no case shows whether a life is lost. The
 * test for that: the checkpoint's cases normally catch some known mistake of its topic, but no longer would.
 *
 * @returns the checkpoint that fails for the confirmed mistake.
 */
function hiddenBy(
  { id, cases, topic, part }: Checkpoint,
  known: readonly Mistake[],
  { rightKey, diagnoses }: Evidence,
): Checkpoint | undefined {
  const isCaught = (mistake: Mistake, key: AnswerKey): boolean =>
    key.avoiding(cases).some((input) => key.allowing(mistake).differsFrom(key, input, part));
  const caught = known.filter(
    (each) =>
      each.topic === topic && (each.checkpoint ?? id) === id && each.variant !== undefined && isCaught(each, rightKey),
  );

  let key = rightKey;
  for (const { mistakes, checkpoint } of diagnoses) {
    key = key.allowing(mistakes[0] as Mistake);
    if (caught.some((each) => mistakes.some((mistake) => mistake.id === each.id) || !isCaught(each, key)))
      return checkpoint;
  }
  return undefined;
}
