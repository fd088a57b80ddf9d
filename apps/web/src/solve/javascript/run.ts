import { FOLDER, type Job } from "../sandbox/messages";
import { Reporter, send } from "../sandbox/reporter";
import { compile, describe, type Script } from "./compile";
import { EventLoop } from "./event-loop";
import { createNode, type Node } from "./node/modules";

interface Module {
  readonly exports: object;
  readonly parent: object | null;
  findFunction?(): ((...args: unknown[]) => unknown) | undefined;
}

let current: Run | undefined;

addEventListener("error", (event) => {
  if (current === undefined) return;
  event.preventDefault();
  current.onUncaught(event.error);
});
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  current?.onUncaught(event.reason);
});

/** Runs a source on one case, much as Node.js would, and tells the page what happens. */
export async function run(job: Job): Promise<void> {
  const reporter = new Reporter(job);
  const script = compile(job);
  if (typeof script !== "function") {
    reporter.log(script.text);
    return reporter.end({ fault: "compile-error", errorLine: script.line });
  }
  current = job.functionNames.length > 0 ? new FunctionRun(job, reporter) : new ProgramRun(job, reporter);
  send({ type: "started" });
  await current.perform(script);
  current = undefined;
}

abstract class Run {
  protected readonly loop = new EventLoop();
  protected readonly node: Node;

  constructor(
    protected readonly job: Job,
    protected readonly reporter: Reporter,
  ) {
    const write = (fd: number, text: string): void => {
      if (fd === 1) reporter.print(text);
      else reporter.log(text);
      if (reporter.isOverLimit) reporter.end({ fault: "output-limit" });
      if (reporter.hasEnded) throw new Error("The run is over.");
    };
    const exit = (status: number): never => {
      this.onExit(status);
      throw new Error(`process.exit(${status}) was called before the function returned`);
    };
    this.node = createNode({ job, loop: this.loop, write, exit });
  }

  abstract perform(script: Script): Promise<void>;
  abstract onUncaught(error: unknown): void;
  protected onExit(_status: number): void {}

  protected evaluate(script: Script, module: Module): Promise<void> {
    const { globals, require } = this.node;
    const filename = `${FOLDER}/${this.job.file}`;
    const main = module.parent === null;
    const meta = { url: `file://${filename}`, filename, dirname: FOLDER, main };
    Object.assign(globalThis, globals);
    Object.assign(require, { main: main ? module : undefined });
    return script.call(module.exports, module.exports, require, module, filename, FOLDER, meta);
  }

  protected async runTimers(isOver: () => boolean = () => this.reporter.hasEnded): Promise<void> {
    for await (const callback of this.loop.callbacks(isOver, () => this.reporter.flush())) {
      try {
        callback();
      } catch (error) {
        this.onUncaught(error);
      }
    }
  }

  protected crash(error: unknown, isCutShort?: boolean): void {
    const { text, line } = describe(error, this.job.file);
    this.reporter.log(text);
    this.reporter.end({ fault: "crash", errorLine: line, isCutShort });
  }
}

/** A whole program reads the case, and prints the answer. */
class ProgramRun extends Run {
  private isExiting = false;

  async perform(script: Script): Promise<void> {
    const { process } = this.node.globals;
    this.evaluate(script, { exports: {}, parent: null }).catch((error) => this.onUncaught(error));
    await this.runTimers();
    this.loop.add(() => process.emit("beforeExit", 0));
    await this.runTimers();
    this.loop.add(() => process.exit());
    await this.runTimers();
  }

  onUncaught(error: unknown): void {
    this.crash(error);
  }

  protected override onExit(status: number): void {
    if (!this.isExiting && !this.reporter.hasEnded) {
      this.isExiting = true;
      this.node.globals.process.emit("exit", status);
    }
    this.reporter.end({ fault: status === 0 ? undefined : "crash", exit: `exit status ${status}` });
  }
}

/** A kata's function is called with the values of the case, which is a JSON object, and returns the answer. */
class FunctionRun extends Run {
  async perform(script: Script): Promise<void> {
    const { job, reporter } = this;
    const module: Module = { exports: {}, parent: {} };
    const values = Object.values(JSON.parse(job.input));
    let isLoading = true;
    let isCutShort = true;
    let loadError: unknown;
    this.evaluate(script, module).then(
      () => {
        isLoading = isCutShort = false;
      },
      // The file's own tests may fail or exit, and its main part may fail for lack of input.
      (error) => {
        [isLoading, loadError] = [false, error];
      },
    );
    await this.runTimers(() => !isLoading);

    const call = async (): Promise<void> => {
      const solution = module.findFunction?.();
      if (solution === undefined) return reporter.end({ fault: undefined, isMissing: true });
      reporter.beginCall();
      reporter.answer(`${String(await solution(...values))}\n`);
      reporter.end({ fault: undefined, isCutShort });
    };
    call().catch((error) => {
      // The call may have failed only because the file stopped before its end.
      const cause = loadError && error instanceof ReferenceError ? describe(loadError, job.file).text : undefined;
      if (cause) reporter.log(`Loading the file gave this error:\n${cause}\nThen the call gave this one:\n`);
      this.crash(error, isCutShort);
    });
    await this.runTimers();
    reporter.log("The function returned a promise that never settles.\n");
    reporter.end({ fault: "crash", isCutShort });
  }

  /** What the file's own tests do in the background is no part of the call. */
  onUncaught(): void {}
}
