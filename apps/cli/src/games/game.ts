import type { Materials } from "@games/classroom/export";
import type { Kata } from "@games/core-text/check";
import type { Replay } from "@games/core-text/explain";
import type { GenerateOptions } from "@games/core-text/random";
import type { Arguments } from "../arguments/arguments";
import type { Option } from "../arguments/option";
import type { Io } from "../io/io";

/** Does a command's work, and returns the exit status. */
type Run = (args: Arguments, io: Io) => Promise<number>;

export interface Runnable {
  readonly run: Run;
}

/**
 * What a game gives to one command. Each file that is loaded with `import()` becomes a bundle of its own, so a plain
 * answer loads only `answer.ts`. A game's `game.ts` is loaded on every start, and should be data.
 */
export interface Part<Module> {
  /** Options that the command takes for this game only. */
  readonly options?: readonly Option[];
  /** Examples for the command's help, without the word `games`. */
  readonly examples?: readonly string[];
  load(): Promise<Module>;
}

/** A game's `commands.ts`. */
interface Commands {
  readonly printExplanation: Run;
  readonly printPicture: Run;
  /** A replay's default speed, in frames a second. */
  readonly SPEED: number;
  readReplay(args: Arguments, io: Io): Promise<Replay>;
  generate(options: GenerateOptions): string;
  /** The function that answers an input, under the rules that the options choose. */
  answerer(args: Arguments): (input: string) => string;
}

export interface Checker {
  kata(args: Arguments): Kata;
}

/** The parts of a game. A command that needs an optional part takes only the games that have it. */
export interface Parts {
  /** `games NAME`. Its options also apply with `--explain` and `--svg`. */
  readonly answer: Part<Runnable>;
  /** `games NAME --explain` and `games NAME --svg`. */
  readonly show: Part<Commands>;
  readonly replay: Part<Commands>;
  readonly generate: Part<Commands>;
  readonly check: Part<Checker>;
  readonly start: Part<Materials>;
  readonly grade: Part<Checker>;
  readonly export: Part<Materials>;
  readonly solve?: Part<{ readonly printSolution: Run }>;
  readonly play?: Part<Runnable>;
}

/** An adapter: all that the CLI knows about one game. */
export interface Game extends Parts {
  readonly name: string;
  /** What `games NAME` does, for the help. */
  readonly about: string;
}
