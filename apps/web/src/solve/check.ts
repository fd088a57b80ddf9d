import type { Text } from "@codemirror/state";
import { type Signal, signal } from "@preact/signals";
import { proxy, type Remote } from "comlink";
import type { Client, JudgeService, Result } from "./judge-service";
import type { Language } from "./languages";
import type { Job } from "./sandbox/messages";

export type CheckState =
  | { readonly type: "running"; readonly progress: string }
  | { readonly type: "stopped"; readonly reason: string }
  | ({ readonly type: "done" } & Result);

/** One press of Run. */
export class Check {
  readonly state: Signal<CheckState> = signal({ type: "running", progress: "Starting" });
  /** The ids of the checkpoints that have passed so far. */
  readonly passed: Signal<readonly string[]> = signal([]);
  private readonly controller = new AbortController();

  constructor(
    judge: Remote<JudgeService>,
    { file, sandbox }: Language,
    readonly doc: Text,
  ) {
    const client: Client = {
      run: (job: Job): ReturnType<Client["run"]> => sandbox.run(job, this.controller.signal),
      onProgress: (progress: string): void => this.enter({ type: "running", progress }),
      onCheckpointPassed: (id: string): void => {
        this.passed.value = [...this.passed.value, id];
      },
    };
    judge.check(file, doc.toString(), proxy(client)).then(
      (result) => this.enter({ type: "done", ...result }),
      (error) => this.enter({ type: "stopped", reason: `The check could not go on: ${error.message}.` }),
    );
  }

  get isRunning(): boolean {
    return this.state.value.type === "running";
  }

  stop(): void {
    this.enter({ type: "stopped", reason: "Stopped." });
    this.controller.abort(new Error("it was stopped"));
  }

  private enter(state: CheckState): void {
    if (this.isRunning) this.state.value = state;
  }
}
