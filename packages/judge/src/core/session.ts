import type { Difference, Kata } from "@games/core-text/check";
import { inOrder } from "./in-order";
import type { Outcome, Runner } from "./runner";

/** An input, and what the program did with it. */
export interface Run extends Outcome {
  readonly input: string;
}

export interface Settings {
  readonly timeout: number;
  readonly ignoreTrailingSpace: boolean | undefined;
  readonly signal: AbortSignal | undefined;
}

const OUTPUT_ALLOWANCE = 4 * 2 ** 20;

/** One program before one kata: runs it and judges its runs. */
export class Session {
  /** How long the slowest run that gave an answer took. */
  slowest = 0;

  constructor(
    readonly kata: Kata,
    private readonly runner: Runner,
    readonly settings: Settings,
  ) {}

  /** Runs inputs in parallel, and gives the runs in order. */
  runAll(inputs: Iterable<string>, milliseconds = this.settings.timeout): AsyncIterable<Run> {
    return inOrder(inputs, this.runner.jobs, this.settings.signal, async (input, signal) => {
      // Room for the answer, and for a line of logging about each thing in the input.
      const outputBytes = OUTPUT_ALLOWANCE + 4 * this.kata.answer(input).length + 32 * input.length;
      const outcome = await this.runner.run(input, { milliseconds, outputBytes }, signal);
      if (outcome.fault === undefined) this.slowest = Math.max(this.slowest, outcome.milliseconds);
      return { ...outcome, input };
    });
  }

  async run(input: string): Promise<Run> {
    for await (const run of this.runAll([input])) return run;
    throw new Error("One input gives one run.");
  }

  difference({ input, stdout, fault }: Run, reading: string): Difference | undefined {
    const { ignoreTrailingSpace } = this.settings;
    return fault === undefined ? this.kata.compare(input, stdout, { reading, ignoreTrailingSpace }) : undefined;
  }

  passes(run: Run, reading: string): boolean {
    return run.fault === undefined && this.difference(run, reading) === undefined;
  }
}
