import type { Mistake } from "@games/core-text/check";
import type { AnswerKey } from "./answer-key";
import type { Evidence } from "./checkpoints";
import type { FailedRun, Run } from "./run";
import { wasStopped } from "./runner";

/** A mistake that would explain a failed run. On a tiny case, that can be chance. */
interface Suspect {
  readonly mistake: Mistake;
  /** The key of a program that makes it. */
  readonly key: AnswerKey;
}

/** How many other cases a suspect is tested on, if they have not been run anyway. */
const EXPERIMENTS = 3;
/** How many runs may refute a suspect for now, for each that it predicts. */
const RARE = 0.1;

/**
 * The known mistake behind a failed run, if one can be confirmed. If no case tells several apart, it gives them all.
 *
 * @param refuted - Mistakes that need no second look.
 */
export async function confirmMistakes(
  evidence: Evidence,
  failed: FailedRun,
  refuted: readonly Mistake[] = [],
): Promise<Mistake[]> {
  const { key } = evidence;
  const { input, fault, stdout } = failed.run;
  const expected = key.predict(input);
  if (expected.kind !== "answer") return [];
  const known = key.kata.diagnostics?.mistakes({ input, output: fault ? "" : stdout, expected: expected.answer }) ?? [];
  const fresh = known.filter(({ hint }) => [...key.mistakes, ...refuted].every((settled) => settled.hint !== hint));
  const { checkpoints = [], examples } = key.kata;
  // Short cases come first, because they need the fewest other rules.
  const cases = [...new Set(key.avoiding([...checkpoints.flatMap((each) => each.cases), ...examples]))]
    .filter((other) => other !== input)
    .sort((a, b) => a.length - b.length);

  const predicted = await byPrediction(evidence, failed, fresh, cases);
  return predicted.length > 0 ? predicted : byAvoiding(evidence, failed.run, fresh, cases);
}

/** Whether some run refutes one of the mistakes that the evidence's key allows for. */
export function isRefuted(evidence: Evidence, mistake: Mistake): boolean {
  const without = { ...evidence, key: evidence.key.without(mistake) };
  return evidence.runs.all.some((run) => refutes(without, { mistake, key: evidence.key }, run));
}

/**
 * A run refutes a suspect if it is right where the suspect predicts a wrong answer, or has any answer where the suspect
 * predicts none. A run that fits neither is not held against it, because the program may have a second fault.
 */
function refutes(evidence: Evidence, suspect: Suspect, run: Run): boolean {
  if (!changes(evidence, suspect, run.input) || predicts(suspect, run)) return false;
  return suspect.key.expectsNoAnswer(run) || evidence.key.fits(run, suspect.mistake.part);
}

/** Confirms a mistake that has a variant. */
async function byPrediction(
  evidence: Evidence,
  failed: FailedRun,
  mistakes: Mistake[],
  listed: string[],
): Promise<Mistake[]> {
  const { key, runs } = evidence;
  const own = [failed.run, ...runs.of(key.avoiding(failed.checkpoint?.cases ?? []))];
  const all = mistakes
    .filter(({ variant }) => variant !== undefined)
    .map((mistake): Suspect => ({ mistake, key: key.allowing(mistake) }));
  const suspects = all.filter((suspect) => {
    const shows = (run: Run): boolean => changes(evidence, suspect, run.input);
    return shows(failed.run) && own.filter(shows).every((run) => predicts(suspect, run));
  });
  // The failed case, rewritten to avoid a suspect, is the nearest control.
  const avoidedBy = ({ mistake }: Suspect): readonly string[] => key.avoiding(mistake.avoid?.(failed.run.input) ?? []);
  const cases = [...suspects.flatMap(avoidedBy), ...listed];

  for (const suspect of suspects)
    await experiment(evidence, failed.run, chooseCases(evidence, suspect, suspects, cases));
  const made = [failed.run, ...runs.all.filter(({ input }) => input !== failed.run.input)];
  const isAvoidable = (suspect: Suspect): boolean =>
    !suspect.key.expectsNoAnswer(failed.run) || runs.of(avoidedBy(suspect)).every((run) => key.hasAnswer(run));
  const scores = suspects.map((suspect) => (isAvoidable(suspect) ? support(evidence, suspect, made) : 0));
  const [best, ...equals] = suspects.filter((_, index) => scores[index] === Math.max(1, ...scores));
  if (best === undefined) return [];
  const isLikeBest = (rival: Suspect, part?: string): boolean =>
    [failed.run.input, ...cases].every((input) => !rival.key.differsFrom(best.key, input, part));
  // Mistakes in different parts of the answer are no rivals: the program may make both.
  const rivals = equals.filter(({ mistake }) => mistake.part === best.mistake.part);
  if (!rivals.every((rival) => isLikeBest(rival, best.mistake.part))) return [];
  // A mistake that the failed run does not show in its own part can still give the same output everywhere.
  const isTwin = (rival: Suspect): boolean =>
    rival.key.differsFrom(key, failed.run.input) &&
    isLikeBest(rival) &&
    cases.every((input) => rival.key.isUnpredictable(input) === best.key.isUnpredictable(input));
  return [...new Set([best, ...rivals, ...all.filter(isTwin)])].map(({ mistake }) => mistake);
}

/** Whether a suspect changes the answer to a case. */
function changes(evidence: Evidence, { mistake, key }: Suspect, input: string): boolean {
  return key.differsFrom(evidence.key, input, mistake.part);
}

function predicts({ mistake, key }: Suspect, run: Run): boolean {
  return key.fits(run, mistake.part);
}

/** A few controls, which the suspect does not change; a few cases that it does; and one that tells it from each rival. */
function chooseCases(evidence: Evidence, suspect: Suspect, rivals: Suspect[], cases: string[]): string[] {
  const changed = cases.filter((input) => changes(evidence, suspect, input));
  const controls = cases.filter((input) => !changed.includes(input));
  const telling = rivals.flatMap((rival) => cases.find((input) => suspect.key.differsFrom(rival.key, input)) ?? []);
  return [...controls.slice(0, EXPERIMENTS), ...changed.slice(0, EXPERIMENTS), ...telling];
}

/**
 * How well a suspect predicts the runs, or 0 if it is not confirmed.
 *
 * It must predict two runs, and the program must pass a control. With no such control, it must predict most runs, and not
 * all with the same output. Any crash fits a prediction of no answer, so a suspect that makes one needs more: most of the
 * wrong answers that it predicts must come true, and most controls must have an answer.
 *
 * Two faults can cancel out: skipping the last of six ghosts, and doubling the fifth, gives the right total. So a rare run
 * may refute it for now. It is named only if the other mistakes then explain that run: see {@link isRefuted}.
 */
function support(evidence: Evidence, suspect: Suspect, runs: readonly Run[]): number {
  const changed = runs.filter(({ input }) => changes(evidence, suspect, input));
  const predicted = changed.filter((run) => predicts(suspect, run));
  const refuting = changed.filter((run) => refutes(evidence, suspect, run));
  if (refuting.length > predicted.length * RARE) return 0;
  const controls = runs.filter((run) => !changed.includes(run));
  const isAnswered = (run: Run): boolean => !suspect.key.expectsNoAnswer(run);
  if (!changed.every(isAnswered)) {
    if (!mostly(changed.filter(isAnswered), (run) => predicted.includes(run))) return 0;
    if (!mostly(controls.filter(isAnswered), (run) => evidence.key.hasAnswer(run))) return 0;
  }

  const hasControl = controls.some((run) => evidence.key.fits(run, suspect.mistake.part));
  const hasVariety = new Set(predicted.map(({ input }) => JSON.stringify(suspect.key.predict(input)))).size >= 2;
  const isConfirmed = hasControl ? predicted.length >= 2 : hasVariety && predicted.length > changed.length / 2;
  return isConfirmed ? predicted.length - refuting.length + runs.filter((run) => suspect.key.fits(run)).length : 0;
}

function mostly(runs: readonly Run[], test: (run: Run) => boolean): boolean {
  return 2 * runs.filter(test).length >= runs.length;
}

/** Confirms a mistake with no variant: the failed run, and the next one like it, are right when it is avoided. */
async function byAvoiding(evidence: Evidence, failed: Run, mistakes: Mistake[], cases: string[]): Promise<Mistake[]> {
  const { key, runs } = evidence;
  const wrong = [failed, ...runs.of(cases)].filter((run) => run.fault === failed.fault && key.isWrong(run));
  // Ignore trailing spaces, unless they are the only thing that the failed run gets wrong.
  const isRight = (run: Run, part: string | undefined): boolean =>
    key.fits(failed) ? key.passes(run, part) : key.fits(run, part);
  for (const mistake of mistakes.filter(({ variant }) => variant === undefined)) {
    if (mistake.avoid?.(failed.input) === undefined) continue;
    const another = wrong.find((run) => run.input !== failed.input && mistake.avoid?.(run.input) !== undefined);
    const passesWithout = async ({ input }: Run): Promise<boolean> => {
      const others = key.avoiding(mistake.avoid?.(input) ?? []);
      await runs.make(others);
      return others.map((other) => runs.get(other)).every((run) => run && isRight(run, mistake.part));
    };
    if ((await passesWithout(failed)) && (another === undefined || (await passesWithout(another)))) return [mistake];
  }
  return [];
}

/** Runs cases that have no run yet. Experiments on a hang are slow, so they get only the time that is left for hangs. */
async function experiment({ runs }: Evidence, failed: Run, inputs: readonly string[]): Promise<void> {
  let count = 1;
  while (count > 0 && (!wasStopped(failed) || runs.launcher.hasTimeForHangs)) count = await runs.make(inputs);
}
