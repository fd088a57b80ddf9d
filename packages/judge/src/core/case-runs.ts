import type { Checkpoint } from "@games/core-text/check";
import type { Launcher } from "./launcher";
import type { Run } from "./run";
import { wasStopped } from "./runner";

/** The runs that a check has made, one for each case, in the order in which the cases were first wanted. */
export class CaseRuns {
  /** Malformed cases have no answer to judge, so they are not among the runs. */
  readonly crashesOnMalformedCase = new Map<Checkpoint, boolean>();
  private readonly byInput = new Map<string, Run | undefined>();

  constructor(
    readonly launcher: Launcher,
    planned: readonly string[],
    private readonly onRun: (run: Run) => void,
  ) {
    for (const input of planned) this.byInput.set(input, undefined);
  }

  get all(): Run[] {
    return [...this.byInput.values()].filter((run) => run !== undefined);
  }

  /** The cases that are planned, or whose run was forgotten. */
  get missing(): string[] {
    return [...this.byInput].filter(([, run]) => run === undefined).map(([input]) => input);
  }

  get(input: string): Run | undefined {
    return this.byInput.get(input);
  }

  /** The runs that there are for some cases. */
  of(inputs: readonly string[]): Run[] {
    return inputs.flatMap((input) => this.get(input) ?? []);
  }

  add(run: Run): void {
    this.byInput.set(run.input, run);
    this.onRun(run);
  }

  /** Runs those of the cases that have no run yet. It stops after a hang, so that the caller can choose again. Gives the count. */
  async make(inputs: Iterable<string>): Promise<number> {
    let count = 0;
    let hasHung = false;
    const wanted = [...new Set(inputs)].filter((input) => this.get(input) === undefined);
    function* untilHang(): Generator<string> {
      for (const input of wanted) if (!hasHung) yield input;
    }
    for await (const run of this.launcher.runAll(untilHang())) {
      this.add(run);
      hasHung ||= wasStopped(run);
      count++;
    }
    return count;
  }

  forget(isInDoubt: (run: Run) => boolean): void {
    for (const run of this.all.filter(isInDoubt)) this.byInput.set(run.input, undefined);
  }
}
