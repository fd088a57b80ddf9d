import type { Ending } from "../../hosts/protocol";
import text from "./evaluator.cjs?raw";
import type { Script } from "./script";

/** The text of a CommonJS module whose exports are an {@link Evaluator}. */
export const JAVASCRIPT_EVALUATOR: string = text;

/** An error as text, and its line in the entry. */
export type DescribedError = Pick<Ending, "errorLine"> & { readonly error: string };

/** What differs between Node.js and a browser. */
export interface Environment {
  /** The entry comes first. */
  readonly scripts: readonly Script[];
  /** The working folder. */
  readonly folder: string;
  /** Whether an ES module lacks `require`, `module` and the like, as it does in Node.js. */
  readonly hasPureModules?: boolean;
  /** Gives the value of an expression. Its stack frames name `file`. */
  evaluate(code: string, file: string): unknown;
  /** Gives the `require` for all but the program's own files. */
  createRequire(file: string): (specifier: string) => unknown;
}

/** What a call needs besides. */
export interface CallEnvironment extends Environment {
  /** Waits until the file is loaded, or until it can go no further. */
  waitFor(loading: Promise<void>): Promise<void>;
  /** The program's own `JSON.parse`, whose arrays are instances of its own `Array`. */
  parseJson(text: string): unknown;
  /** A call begins. What has been printed so far is no part of it. */
  onCall(): void;
  describe(error: unknown): DescribedError;
}

/** How to read a stack trace, whose frames each name a file. */
interface Frames {
  isOwn(file: string): boolean;
  isEntry(file: string): boolean;
  inspect(value: unknown): string;
}

export interface Evaluator {
  runProgram(environment: Environment): Promise<void>;
  callFunction(environment: CallEnvironment, names: readonly string[], inputs: readonly string[]): Promise<Ending>;
  describeError(error: unknown, frames: Frames): DescribedError;
}

/** The exports of globals-snapshot.cjs. */
export interface Snapshots {
  /** `restore` tells whether all could be put back, which it cannot after `Object.freeze(Math)`. */
  readonly GlobalsSnapshot: new (
    modules: readonly object[],
  ) => { restore(): boolean };
}
