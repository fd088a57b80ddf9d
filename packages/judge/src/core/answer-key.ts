import type { Difference, Kata, Mistake } from "@games/core-text/check";
import type { Run } from "./run";
import { wasStopped } from "./runner";

/** What runs are marked against: a kata under one reading of its rules, with some known mistakes allowed for. */
export class AnswerKey {
  private readonly predictions = new Map<string, string | undefined>();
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
    return new AnswerKey(this.kata, this.reading, this.ignoreTrailingSpace, mistakes);
  }

  /** The same key, for a program that makes one more mistake. */
  allowing(mistake: Mistake): AnswerKey {
    return this.withMistakes([...this.mistakes, mistake]);
  }

  without(mistake: Mistake): AnswerKey {
    return this.withMistakes(this.mistakes.filter((each) => each !== mistake));
  }

  /** The output that this key expects: `""` for a crash or a hang, and `undefined` if nobody can tell. */
  predict(input: string): string | undefined {
    if (!this.predictions.has(input)) {
      const { kata, variants, reading } = this;
      const output = variants.length === 0 ? kata.answer(input, reading) : kata.predict?.(input, variants, reading);
      this.predictions.set(input, output);
    }
    return this.predictions.get(input);
  }

  /** The cases, rewritten to avoid the mistakes. A rewrite can bring an earlier mistake back, so the earliest is done last. */
  avoiding(inputs: readonly string[]): readonly string[] {
    return this.mistakes.reduceRight((all, mistake) => all.flatMap((input) => mistake.avoid?.(input) ?? input), inputs);
  }

  /** How a run's output, or one part of it, differs from what is expected. It does not matter how the run ended. */
  difference({ input, stdout }: Run, part?: string): Difference | undefined {
    const { reading, ignoreTrailingSpace } = this;
    const expected = this.variants.length === 0 ? undefined : this.predict(input);
    return this.kata.compare(input, stdout, { reading, ignoreTrailingSpace, part, expected });
  }

  passes(run: Run, part?: string): boolean {
    if (this.expectsNoAnswer(run)) return run.fault !== undefined || run.stdout.trim() === "";
    return run.fault === undefined && this.difference(run, part) === undefined;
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

  /** Whether this key and another expect different answers to a case, in one part of the answer or in all of it. */
  differsFrom(other: AnswerKey, input: string, part?: string): boolean {
    const [output, expected] = [this.predict(input), other.predict(input)];
    if (output === expected || output === undefined || expected === undefined) return false;
    return output === "" || expected === "" || this.kata.compare(input, output, { expected, part }) !== undefined;
  }

  /** Whether two runs on one case have the same result. Text that the kata ignores, such as a timing, may differ. */
  agree(first: Run, second: Run): boolean {
    if (wasStopped(first) && wasStopped(second)) return true;
    if (first.fault !== undefined || second.fault !== undefined) return first.fault === second.fault;
    if (first.habit?.id !== second.habit?.id) return false;
    if (first.stdout === second.stdout) return true;
    const [one, other] = [this.difference(first), this.difference(second)];
    return one?.at === undefined && one?.notes.join() === other?.notes.join();
  }

  private expectsNoAnswer({ input }: Run): boolean {
    return this.variants.length > 0 && this.predict(input) === "";
  }
}
