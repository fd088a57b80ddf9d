import type { Mistake } from "@games/core-text/check";
import type { AnswerKey } from "./answer-key";
import type { Run, Session } from "./session";

const outputOf = ({ fault, stdout }: Run): string | undefined => (fault === undefined ? stdout : undefined);

/** The known mistakes that predict a failed run. On a tiny case, that can be chance. */
export function suspectedMistakes({ kata, reading }: AnswerKey, run: Run): Mistake[] {
  const suspects = kata.diagnose(run.input, outputOf(run), reading);
  return [...new Map(suspects.map((mistake) => [mistake.id, mistake])).values()];
}

/**
 * The suspects that also predict other cases: their own experiments and control, or, for one that brings neither, any
 * of the `others` that failed.
 */
export async function confirmedMistakes(
  session: Session,
  key: AnswerKey,
  run: Run,
  others: readonly Run[],
): Promise<Mistake[]> {
  const suspects = suspectedMistakes(key, run);
  const inputs = suspects.flatMap(({ experiments = [], control }) => [
    ...experiments.map(({ input }) => input),
    ...(control === undefined ? [] : [control]),
  ]);
  const runs = new Map(others.map((other) => [other.input, other]));
  const missing = new Set(inputs.filter((input) => !runs.has(input)));
  for await (const made of session.tryAll(missing)) runs.set(made.input, made);
  const holds = (input: string, test: (made: Run) => boolean): boolean => {
    const made = runs.get(input);
    return made !== undefined && test(made);
  };

  return suspects.filter(({ id, experiments = [], control }) => {
    if (control !== undefined && !holds(control, (made) => key.passes(made))) return false;
    if (!experiments.every((each) => holds(each.input, (made) => each.predicts(outputOf(made))))) return false;
    if (control !== undefined || experiments.some(({ input }) => input !== run.input)) return true;
    // A run with no output shows nothing by itself.
    const evidence = others.filter((other) => other.input !== run.input && !other.fault && !key.passes(other));
    return !run.fault && evidence.some((other) => suspectedMistakes(key, other).some((each) => each.id === id));
  });
}
