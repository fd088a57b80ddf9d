import type { Difference, Kata } from "@games/core-text/check";
import { wasStopped } from "./runner";
import type { Run } from "./session";

/** A kata under one reading of its rules: what runs are marked against. */
export class AnswerKey {
  constructor(
    readonly kata: Kata,
    readonly reading: string,
    private readonly ignoreTrailingSpace: boolean | undefined,
  ) {}

  /** How what a run printed differs from the answer, or from one part of it, however the run ended. */
  difference({ input, stdout }: Run, part?: string): Difference | undefined {
    const { reading, ignoreTrailingSpace } = this;
    return this.kata.compare(input, stdout, { reading, ignoreTrailingSpace, part });
  }

  passes(run: Run, part?: string): boolean {
    return run.fault === undefined && this.difference(run, part) === undefined;
  }

  /** Whether a run fails by more than leaving out a part of the answer. */
  isWrong(run: Run, part?: string): boolean {
    return run.fault !== undefined || (this.difference(run, part)?.kind ?? "incomplete") !== "incomplete";
  }

  /** Whether two runs on one case have the same result. Text that the kata ignores, such as a timing, may differ. */
  agree(first: Run, second: Run): boolean {
    if (wasStopped(first) && wasStopped(second)) return true;
    if (first.fault !== undefined || second.fault !== undefined) return first.fault === second.fault;
    if (first.stdout === second.stdout) return true;
    const [one, other] = [this.difference(first), this.difference(second)];
    return one?.at === undefined && one?.notes.join() === other?.notes.join();
  }
}
