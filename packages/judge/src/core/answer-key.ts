import type { Difference, Kata, Mistake, Prediction } from "@games/core-text/check";
import type { Run } from "./run";
import { wasStopped } from "./runner";

const UNKNOWN: Prediction = { kind: "unknown" };

/** What runs are marked against: a kata under one reading of its rules, with some known mistakes allowed for. */
export class AnswerKey {
  private readonly predictions = new Map<string, Prediction>();
  private readonly differences = new WeakMap<Run, Map<string | undefined, Difference | undefined>>();
  private readonly variants: readonly unknown[];

  constructor(
    readonly kata: Kata,
    readonly reading: string,
    private readonly ignoreTrailingSpace: boolean | undefined,
    readonly mistakes: readonly Mistake[] = [],
  ) {
    this.variants = mistakes.flatMap(({ variant }) => (variant === undefined ? [] : [variant]));
  }

  /** The same kata and reading, for a program that makes just these mistakes. */
  withMistakes(mistakes: readonly Mistake[]): AnswerKey {
    if (mistakes.length + this.mistakes.length === 0) return this;
    return new AnswerKey(this.kata, this.reading, this.ignoreTrailingSpace, mistakes);
  }

  /** The same key, for a program that makes one more mistake. */
  allowing(mistake: Mistake): AnswerKey {
    return this.withMistakes([...this.mistakes, mistake]);
  }

  without(mistake: Mistake): AnswerKey {
    return this.withMistakes(this.mistakes.filter((each) => each !== mistake));
  }

  /** The right output, whatever mistakes are allowed for. */
  answer(input: string): string {
    return this.kata.answer(input, this.reading);
  }

  /** What a program with this key's mistakes does on a case. */
  predict(input: string): Prediction {
    const { kata, variants, reading, predictions } = this;
    const prediction = predictions.get(input) ?? kata.diagnostics?.predict(input, variants, reading) ?? UNKNOWN;
    predictions.set(input, prediction);
    return prediction;
  }

  /** Whether nobody can tell what this key's mistakes make of a case. The right answer is expected then. */
  isUnpredictable(input: string): boolean {
    return this.variants.length > 0 && this.predict(input).kind === "unknown";
  }

  /** The cases, rewritten to avoid the mistakes. A rewrite can bring an earlier mistake back, so the earliest is done last. */
  avoiding(inputs: readonly string[]): readonly string[] {
    return this.mistakes.reduceRight((all, mistake) => all.flatMap((input) => mistake.avoid?.(input) ?? input), inputs);
  }

  /** How a run's output, or one part of it, differs from what is expected. It does not matter how the run ended. */
  difference(run: Run, part?: string): Difference | undefined {
    const byPart = this.differences.get(run) ?? new Map<string | undefined, Difference | undefined>();
    this.differences.set(run, byPart);
    if (!byPart.has(part)) {
      const { reading, ignoreTrailingSpace } = this;
      const prediction = this.variants.length === 0 ? undefined : this.predict(run.input);
      const expected = prediction?.kind === "answer" ? prediction.answer : undefined;
      byPart.set(part, this.kata.compare(run.input, run.stdout, { reading, ignoreTrailingSpace, part, expected }));
    }
    return byPart.get(part);
  }

  passes(run: Run, part?: string): boolean {
    if (this.expectsNoAnswer(run)) return !this.hasAnswer(run);
    return run.fault === undefined && this.difference(run, part) === undefined;
  }

  /** Whether a run gives an answer at all, right or wrong. */
  hasAnswer(run: Run): boolean {
    return run.fault === undefined && run.stdout.trim() !== "" && this.difference(run)?.kind !== "unreadable";
  }

  /** Whether a run passes, apart from trailing spaces. Those are a fault of their own, which should hide no other. */
  fits(run: Run, part?: string): boolean {
    return this.passes(run, part) || (run.fault === undefined && this.difference(run, part)?.kind === "trailing-space");
  }

  /** Whether a run fails by more than leaving out a part of the answer. */
  isWrong(run: Run, part?: string): boolean {
    if (run.fault !== undefined || this.expectsNoAnswer(run)) return !this.passes(run);
    return (this.difference(run, part)?.kind ?? "incomplete") !== "incomplete";
  }

  isIncomplete(run: Run, part?: string): boolean {
    return !this.passes(run, part) && !this.isWrong(run, part);
  }

  /** Whether this key and another expect different answers to a case, in one part of the answer or in all of it. */
  differsFrom(other: AnswerKey, input: string, part?: string): boolean {
    const [one, another] = [this.predict(input), other.predict(input)];
    if (one.kind === "unknown" || another.kind === "unknown") return false;
    if (one.kind !== "answer" || another.kind !== "answer") return one.kind !== another.kind;
    return (
      one.answer !== another.answer && this.kata.diagnostics?.differ(input, one.answer, another.answer, part) === true
    );
  }

  /** Whether two runs on one case have the same result. Text that the kata ignores, such as a timing, may differ. */
  agree(first: Run, second: Run): boolean {
    if (wasStopped(first) && wasStopped(second)) return true;
    if (first.fault !== undefined || second.fault !== undefined) return first.fault === second.fault;
    if (first.habit?.id !== second.habit?.id) return false;
    if (first.stdout === second.stdout) return true;
    const [one, other] = [this.difference(first), this.difference(second)];
    return one?.at === undefined && one?.summary === other?.summary && one?.notes.join() === other?.notes.join();
  }

  expectsNoAnswer({ input }: Run): boolean {
    return this.variants.length > 0 && this.predict(input).kind === "no-answer";
  }
}
