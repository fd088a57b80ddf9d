import type { Arguments } from "../arguments/arguments";
import type { Syntax } from "../arguments/parse";
import type { Handler } from "../games/adapter";

/** What is known of a command without loading it. All of these are loaded together, so the work belongs behind `load`. */
export interface Command extends Syntax {
  /** Its operands as the help shows them, such as `GAME [FILE]`. */
  readonly operands: string;
  readonly about: string;
  /** Lines for the help, after the usage line. */
  readonly notes?: readonly string[];
  /** Examples for the help, without the word `games`. */
  readonly examples?: readonly string[] | undefined;
  load(args: Arguments): Promise<{ readonly run: Handler }>;
}

/** The commands that a program has, and their help. A handout's checker has only a few. */
export interface Menu {
  /** Refuses a name that is not a command. */
  find(name: string): Promise<Command>;
  overview(): Promise<string>;
  manual(command: Command): Promise<string>;
}

export const READS_STDIN = "With no FILE, or with -, it reads standard input.";
