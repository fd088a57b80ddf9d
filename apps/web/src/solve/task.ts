import type { Text } from "@codemirror/state";
import type { Client, Feedback } from "@games/judge/browser/page-judge";
import type { PageSource } from "@games/judge/browser/source";
import { type Signal, signal } from "@preact/signals";
import { proxy } from "comlink";
import type { PageLanguage } from "./languages";

type TaskState<Done> =
  | { readonly type: "running"; readonly progress: string }
  | { readonly type: "stopped"; readonly reason: string }
  | { readonly type: "done"; readonly result: Done };

/** One request to the judge: a whole check, or a run on one input. */
export class Task<Done extends Feedback = Feedback> {
  readonly state: Signal<TaskState<Done>> = signal({ type: "running", progress: "Starting" });
  /** The ids of the checkpoints that have passed so far. */
  readonly passed: Signal<readonly string[]> = signal([]);
  private readonly controller = new AbortController();

  constructor(
    { id, file, host }: PageLanguage,
    readonly doc: Text,
    ask: (source: PageSource, client: Client) => Promise<Done>,
  ) {
    const client: Client = {
      run: (request) => host.run(request, this.controller.signal),
      onProgress: (progress) => this.enter({ type: "running", progress }),
      onCheckpointPassed: (checkpoint) => {
        this.passed.value = [...this.passed.value, checkpoint];
      },
    };
    ask({ language: id, name: file, text: doc.toString() }, proxy(client)).then(
      (result) => this.enter({ type: "done", result }),
      // A browser does not ask again for a module that it failed to fetch, so only a reload is sure to help.
      (error) => {
        const reason = `The run could not go on: ${error.message}. Reload the page to try again.`;
        this.enter({ type: "stopped", reason });
      },
    );
  }

  get isRunning(): boolean {
    return this.state.value.type === "running";
  }

  get result(): Done | undefined {
    const state = this.state.value;
    return state.type === "done" ? state.result : undefined;
  }

  stop(): void {
    this.enter({ type: "stopped", reason: "Stopped." });
    this.controller.abort(new Error("it was stopped"));
  }

  private enter(state: TaskState<Done>): void {
    if (this.isRunning) this.state.value = state;
  }
}
