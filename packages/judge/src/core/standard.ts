import { quote } from "@games/core-text";
import type { Checkpoint, Kata } from "@games/core-text/check";
import { MAX_SEED } from "@games/core-text/random";
import { AnswerKey } from "./answer-key";
import { defineKata, type KataDefinition, refuseKata } from "./define-kata";
import type { Launcher } from "./launcher";
import type { JudgeOptions } from "./options";
import { readingNames } from "./readings";
import type { Run } from "./run";
import { wasStopped } from "./runner";

// A prime, so that the cases of one seed are not those of the next, shifted by one.
const SEED_STRIDE = 1_000_003;

/** What a program is judged by: a kata's cases and answers, as a check's options select them. */
export class Standard {
  readonly kata: Kata;
  /** Empty if the check was given its cases. */
  readonly checkpoints: readonly Checkpoint[];
  /** The cases that are always run: those of the checkpoints, and the examples. */
  readonly openingCases: ReadonlySet<string>;
  /** The right answers under each reading, the default first. */
  readonly keys: readonly AnswerKey[];

  /** Runs that are never judged, and only show the program's format. */
  private formatRuns: Run[] | undefined;

  /** @throws InputError `bad-kata` */
  constructor(
    definition: KataDefinition,
    private readonly options: JudgeOptions,
  ) {
    const { cases: own, firstCase, strict } = options;
    const defined = defineKata(definition);
    this.kata = strict ? { ...defined, readings: defined.readings.slice(0, 1) } : defined;
    const checkpoints = own ? [] : (defined.checkpoints ?? []);
    this.checkpoints = strict ? checkpoints.map((each) => ({ ...each, caveat: undefined })) : checkpoints;
    const cases = [firstCase ?? [], ...checkpoints.map((each) => each.cases), own ? [] : defined.examples];
    this.openingCases = new Set(cases.flat());
    for (const input of this.openingCases) this.checkAnswer(input);
    this.keys = this.keysOf(this.kata);
  }

  /** The user's own cases, or else random ones from small to large, without those that are run anyway. */
  *laterCases(): Generator<string> {
    for (const input of this.options.cases ?? this.randomCases()) {
      this.checkAnswer(input);
      yield input;
    }
  }

  /**
   * A user's own few cases may not show what each number in an output is, where the kata fixes no format. Then this runs
   * the checkpoints' cases too, once. Returns whether it did.
   */
  async learnFormat(launcher: Launcher): Promise<boolean> {
    if (this.formatRuns || this.checkpoints.length > 0 || this.kata.output?.adapt === undefined) return false;
    this.formatRuns = [];
    for await (const run of launcher.runAll(new Set(this.kata.checkpoints?.flatMap(({ cases }) => cases)).values())) {
      if (wasStopped(run)) break;
      if (run.fault === undefined) this.formatRuns.push(run);
    }
    return true;
  }

  /** The keys, set to read the format of the program that made these runs. */
  keysFor(runs: readonly Run[]): readonly AnswerKey[] {
    const samples = [...(this.formatRuns ?? []), ...runs].map(({ input, stdout }) => ({ input, output: stdout }));
    const adapted = this.kata.output?.adapt?.(samples);
    return adapted ? this.keysOf(adapted) : this.keys;
  }

  private keysOf(kata: Kata): AnswerKey[] {
    return readingNames(this.kata).map((reading) => new AnswerKey(kata, reading, this.options.ignoreTrailingSpace));
  }

  private *randomCases(): Generator<string> {
    const { count = 100, seed = 1 } = this.options;
    for (let index = 0; index < count; index++) {
      const input = this.kata.generate((seed * SEED_STRIDE + index) % (MAX_SEED + 1), index / Math.max(1, count - 1));
      if (!this.openingCases.has(input)) yield input;
    }
  }

  /** In `{ ...kata(), answer: mine }`, the comparison still goes by the game's own answers. */
  private checkAnswer(input: string): void {
    const { kata } = this;
    if (kata.asOnlineJudge || kata.compare(input, kata.answer(input), {}) === undefined) return;
    refuseKata(
      `the kata's compare rejects the kata's own answer to ${quote(input)}`,
      "A game's compare, checkpoints and mistakes know only that game's rules. For other answers, take just its examples and generate.",
    );
  }
}
