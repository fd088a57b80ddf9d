export type Piece = string | Uint8Array;

/** Standard output or standard error. */
export interface Sink {
  readonly isTerminal: boolean;
  /** Whether to write colours. */
  readonly colour: boolean;
  /** The terminal's width, or 80. */
  readonly columns: number;
  /** Takes text, or its bytes in UTF-8. It returns once they are taken, so a slow reader slows the writer. */
  write(piece: Piece): void;
}

/** A keyboard and a screen. */
export interface Terminal {
  readonly keyboard: NodeJS.ReadableStream & { setRawMode(raw: boolean): unknown; destroy(): unknown };
  readonly screen: NodeJS.WritableStream & { readonly columns: number; readonly rows: number };
}

/** All that a command knows of its process, so that tests can run it without one. */
export interface Io {
  readonly stdout: Sink;
  readonly stderr: Sink;
  /** Standard input, or undefined if it is a terminal. */
  stdin(): AsyncIterable<Uint8Array> | undefined;
  /** The terminal, if standard output is one. Its keyboard works even when standard input is a pipe. */
  terminal(): Promise<Terminal | undefined>;
  /** From this call on, Ctrl-C and its kin abort the signal, with a {@link Stop}, and do not end the process. */
  interruption(): AbortSignal;
  /** How the user called this program, for commands that they can copy. */
  readonly name: string;
}

/** Ends a command with an exit status and, unless it is empty, a text for standard error. */
export class Stop extends Error {
  /** Each command's bundle has its own copy of this class, so it is known by its name. */
  override readonly name: string = "Stop";

  constructor(
    readonly status: number,
    text = "",
  ) {
    super(text);
  }
}

export const OK = 0;
/** `check` found a difference, or `solve` found no way through. */
export const FOUND_FAULT = 1;
export const BAD_INPUT = 2;
export const INTERRUPTED = 130;

/** Bad usage, in the form of every other error: what is wrong, then how to mend it. */
export function usageError(message: string, hint: string): Stop {
  return new Stop(BAD_INPUT, `games: ${message}\n${hint}\n`);
}
