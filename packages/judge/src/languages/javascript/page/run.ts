import { inspect } from "node-inspect-extracted";
import { type RunRequest, WORKER_FOLDER } from "../../../hosts/protocol";
import { RunReporter, send } from "../../../hosts/reporter";
import {
  type CallEnvironment,
  type DescribedError,
  type Environment,
  type Evaluator,
  JAVASCRIPT_EVALUATOR,
} from "../environment";
import { isTypeScript, type Script } from "../script";
import { EventLoop } from "./event-loop";
import { exportsOf } from "./exports-of";
import { createNode, type ImitatedNode } from "./imitation/modules";

// biome-ignore lint/security/noGlobalEval: running the visitor's code is this worker's job
const evaluate: (code: string) => unknown = globalThis.eval;
const parseJson = JSON.parse;

const evaluator = exportsOf<Evaluator>(JAVASCRIPT_EVALUATOR);

let current: ScriptRun | undefined;

addEventListener("error", (event) => {
  if (current === undefined) return;
  event.preventDefault();
  current.onUncaught(event.error);
});
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  // A file's own tests may fail in the background, which is no fault of its function.
  if (!current?.request.call) current?.onUncaught(event.reason);
});

/** Runs a source on one case, much as Node.js would, and tells the page what happens. */
export async function run(request: RunRequest): Promise<void> {
  current = new ScriptRun(request);
  send({ type: "started" });
  await (request.call ? current.callFunction(request.call) : current.runProgram());
  current = undefined;
}

class ScriptRun {
  private readonly loop = new EventLoop();
  private readonly reporter: RunReporter;
  private readonly node: ImitatedNode;
  private readonly environment: Environment;
  private isCalling = false;
  private isExiting = false;

  constructor(readonly request: RunRequest) {
    const reporter = new RunReporter(request);
    const write = (fd: number, text: string): void => {
      if (fd === 1) reporter.print(text);
      else reporter.log(text);
      if (reporter.isOverLimit) reporter.end({ fault: "output-limit" });
      if (reporter.hasEnded) throw new Error("The run is over.");
    };
    const exit = (status: number): never => {
      if (!request.call) this.endProgram(status);
      throw new Error(`process.exit(${status}) was called before the function returned`);
    };
    this.reporter = reporter;
    this.node = createNode({ request, loop: this.loop, write, exit });
    Object.assign(globalThis, this.node.globals);
    this.environment = {
      scripts: [request.compiled as Script],
      folder: WORKER_FOLDER,
      evaluate: (code) => evaluate(`${code}\n//# sourceURL=${request.source.name}`),
      createRequire: () => this.node.require,
    };
  }

  /** A whole program reads the case, and prints the answer. */
  async runProgram(): Promise<void> {
    const { process } = this.node.globals;
    // On the command line, Node.js itself runs a whole JavaScript program.
    const hasPureModules = !isTypeScript(this.request.source.name);
    evaluator.runProgram({ ...this.environment, hasPureModules }).catch((error) => this.onUncaught(error));
    await this.runTimers();
    this.loop.add(() => process.emit("beforeExit", 0));
    await this.runTimers();
    this.loop.add(() => process.exit());
    await this.runTimers();
  }

  /** A kata's function is called with the values of the case, which is a JSON object, and returns the answer. */
  async callFunction({ names, inputs }: NonNullable<RunRequest["call"]>): Promise<void> {
    const { reporter } = this;
    let loaded: Promise<void> | undefined;
    const environment: CallEnvironment = {
      ...this.environment,
      parseJson,
      describe: (error) => this.describe(error),
      waitFor: (loading) => {
        let isLoaded = false;
        loading.then(() => {
          isLoaded = true;
        });
        loaded = this.runTimers(() => isLoaded);
        return loaded;
      },
      onCall: () => {
        this.isCalling = true;
        reporter.beginCall();
      },
    };
    evaluator.callFunction(environment, names, inputs).then((result) => reporter.end(result));
    await loaded;
    await this.runTimers();
    reporter.end({ error: "The function returned a promise that never settles.\n" });
  }

  /** In a function's file, what its own tests throw in the background is no part of the call. */
  onUncaught(error: unknown): void {
    if (!this.request.call || this.isCalling) this.reporter.end(this.describe(error));
  }

  private endProgram(status: number): void {
    if (!this.isExiting && !this.reporter.hasEnded) {
      this.isExiting = true;
      this.node.globals.process.emit("exit", status);
    }
    this.reporter.end({ status });
  }

  private async runTimers(isOver: () => boolean = () => this.reporter.hasEnded): Promise<void> {
    for await (const callback of this.loop.callbacks(isOver, () => this.reporter.flush())) {
      try {
        callback();
      } catch (error) {
        this.onUncaught(error);
      }
    }
  }

  private describe(error: unknown): DescribedError {
    const isOwn = (file: string): boolean => file === this.request.source.name;
    const described = evaluator.describeError(error, { isOwn, isEntry: isOwn, inspect });
    // In Safari, the frames of evaluated code have no place. The error itself has one.
    const { line, sourceURL } = Object(error) as { line?: number; sourceURL?: string };
    const isInSource = error instanceof Error && (sourceURL === undefined || isOwn(sourceURL));
    return { ...described, errorLine: described.errorLine ?? (isInSource ? line : undefined) };
  }
}
