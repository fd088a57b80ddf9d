import type { Materials } from "@games/classroom/export";
import type { Kata } from "@games/core-text/check";
import type { Replay } from "@games/core-text/explain";
import type { GenerateOptions } from "@games/core-text/random";
import type { Arguments, Option } from "../arguments/arguments";
import type { Io } from "../io/io";

/** Does a command's work, and returns the exit status. */
export type Handler = (args: Arguments, io: Io) => Promise<number>;

export interface CaseMaker {
  generate(options: GenerateOptions): string;
  answer(input: string): string;
}

/**
 * A game's `commands.ts`. The build makes each of its exports a bundle of its own, which is loaded when the export is
 * first read. So a command pays only for the one that it uses.
 */
interface GameCode {
  readonly printAnswer: Handler;
  readonly printExplanation: Handler;
  readonly printPicture: Handler;
  readReplay(args: Arguments, io: Io): Promise<Replay>;
  caseMaker(args: Arguments): CaseMaker;
  kata(args: Arguments): Kata;
  materials(args: Arguments): Materials;
}

/** What a game adds to a command's usage. */
export interface Usage {
  /** Options that the command takes for this game only. */
  readonly options?: readonly Option[];
  /** Examples for the command's help, without the word `games`. */
  readonly examples?: readonly string[];
}

interface GameCommand<Code = GameCode> extends Usage {
  load(): Promise<Code>;
}

/** The commands that take a game, by their names. A game need not have the optional ones. */
export interface GameCommands {
  /** Its `speed` is the default, in frames a second. */
  readonly replay: GameCommand & { readonly speed: number };
  readonly generate: GameCommand;
  readonly check: GameCommand;
  readonly start: GameCommand;
  /** It loads the code of `check`. */
  readonly grade: Usage;
  readonly export: GameCommand;
  readonly solve?: GameCommand<{ readonly printSolution: Handler }>;
  readonly play?: GameCommand<{ readonly run: Handler }>;
}

/** All that the CLI knows about one game. It is loaded on every start, so it should be data. */
export interface Adapter extends GameCommands {
  readonly name: string;
  /** What `games NAME` does, for the help. */
  readonly about: string;
  /** `games NAME`. Its options also apply with `--explain` and `--svg`. */
  readonly answer: GameCommand;
}
