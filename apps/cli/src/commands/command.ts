import type { Arguments } from "../arguments/arguments";
import type { Option } from "../arguments/option";
import type { Parts, Runnable } from "../games/game";

/** What is known of a command without loading it. All of these are loaded together, so the work belongs behind `load`. */
export interface Command {
  readonly name: string;
  /** Its operands as the help shows them, such as `GAME [FILE]`. */
  readonly operands: string;
  readonly about: string;
  /** For a command whose first operand is a game: the part that it uses, whose options and examples it gains. */
  readonly part?: keyof Parts;
  /** Whether the words after `--` are a program to run. */
  readonly runsProgram?: boolean;
  readonly options: readonly Option[];
  /** Lines for the help, after the usage line. */
  readonly notes?: readonly string[];
  /** Examples for the help, without the word `games`. */
  readonly examples?: readonly string[] | undefined;
  load(args: Arguments): Promise<Runnable>;
}

export const READS_STDIN = "With no FILE, or with -, it reads standard input.";
