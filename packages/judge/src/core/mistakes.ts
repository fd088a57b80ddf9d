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
  const runs = new Map(others.map((other) => [other.input, other]));
  const runMissing = async (inputs: readonly string[]): Promise<void> => {
    for await (const made of session.tryAll(new Set(inputs.filter((input) => !runs.has(input))))) {
      runs.set(made.input, made);
    }
  };
  const holds = (input: string, test: (made: Run) => boolean): boolean => {
    const made = runs.get(input);
    return made !== undefined && test(made);
  };

  // The controls come first, because for a program that always hangs they spare all the experiments.
  const all = suspectedMistakes(key, run);
  await runMissing(all.flatMap(({ control }) => control ?? []));
  const suspects = all.filter(({ control }) => control === undefined || holds(control, (made) => key.passes(made)));
  await runMissing(suspects.flatMap(({ experiments = [] }) => experiments.map(({ input }) => input)));

  return suspects.filter(({ id, experiments = [], control }) => {
    if (!experiments.every((each) => holds(each.input, (made) => each.predicts(outputOf(made))))) return false;
    if (control !== undefined || experiments.some(({ input }) => input !== run.input)) return true;
    // A run with no output shows nothing by itself.
    const evidence = others.filter((other) => other.input !== run.input && !other.fault && !key.passes(other));
    return !run.fault && evidence.some((other) => suspectedMistakes(key, other).some((each) => each.id === id));
  });
}
