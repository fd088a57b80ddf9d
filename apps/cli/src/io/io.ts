export type Piece = string | Uint8Array;

/** Standard output or standard error. */
export interface Sink {
  readonly isTerminal: boolean;
  /** Whether to write colours. */
  readonly colour: boolean;
  /** The terminal's width, or 80. */
  readonly columns: number;
  /** The terminal's height, if it is one. */
  readonly rows?: number;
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
  /** From this call on, Ctrl-C and similar signals abort this signal, with a `Stop`, instead of ending the process. */
  interruption(): AbortSignal;
  /** How the user called this program, for commands that they can copy. */
  readonly name: string;
  /** If this program is a handout's checker: that handout's folder. */
  readonly handout?: string | undefined;
  readonly platform: NodeJS.Platform;
}
