import type { Note } from "@games/core-text/check";
import type { Limits } from "../core/runner";
import type { TrialOutcome } from "../setup/trial";
import { Log } from "./log";
import type { Ending, HostMessage } from "./protocol";

const ENDED_WHILE_LOADING: Note = {
  kind: "cause",
  text:
    "This happened while the file was loaded, before the function got the case. " +
    "Look at the code outside the function, and at what your own tests call it with.",
};

/** What a host has reported about one run. */
export class RunRecord {
  private stdout = "";
  private log = new Log();
  private wasCalled = false;
  private readStdin = false;
  private ending: Ending | undefined;
  private exit: string | undefined;

  constructor(
    readonly isCall: boolean,
    private readonly limits: Limits,
  ) {}

  get isOverLimit(): boolean {
    return this.stdout.length > this.limits.outputBytes;
  }

  take(message: HostMessage): void {
    if (this.ending !== undefined) return;
    if (message.type === "calling") [this.log, this.wasCalled] = [new Log(), true];
    else if (message.type === "read-stdin") this.readStdin = true;
    else if (message.type === "ended") this.end(message);
    else if (message.type === "printed") {
      this.write("stdout", message.stdout);
      this.log.append(message.log);
    }
  }

  /** A function's answer is what it returns, so what it prints is only logged. */
  write(stream: "stdout" | "stderr", text: string): void {
    if (this.ending !== undefined) return;
    if (stream === "stderr" || this.isCall) this.log.add(text);
    else if (!this.isOverLimit) this.stdout += text;
  }

  /** `exit` is how the host's own process ended, if that ended the run. */
  end(ending: Ending, exit?: string): void {
    if (this.ending !== undefined) return;
    [this.ending, this.exit] = [ending, exit];
    if (ending.returned !== undefined) this.stdout = `${ending.returned}\n`;
    this.log.add(ending.error ?? "");
  }

  outcome(): Omit<TrialOutcome, "milliseconds"> {
    const { isCall, wasCalled, ending = {} } = this;
    const { status, error, returnedNothing, errorLine, skippedSleep, endsCheck } = ending;
    const hasCrashed = error !== undefined || Boolean(status);
    const fault = this.isOverLimit ? "output-limit" : (ending.fault ?? (hasCrashed ? "crash" : undefined));
    // A hang before the call has nothing to do with the case.
    const endedWhileLoading = isCall && !wasCalled && fault !== undefined && fault !== "compile-error";
    return {
      ...{ fault, returnedNothing, errorLine, skippedSleep, endsCheck },
      exit: this.exit ?? (fault !== undefined && status === undefined ? "an error" : `exit status ${status ?? 0}`),
      stdout: this.stdout,
      stderr: this.log.toString(),
      // Python's worker says only at the end whether it has read its input. If it was killed, it may have.
      readStdin: this.readStdin || endsCheck === true,
      ...(isCall && { wasCalled }),
      ...(endedWhileLoading && { notes: [ENDED_WHILE_LOADING] }),
    };
  }
}
