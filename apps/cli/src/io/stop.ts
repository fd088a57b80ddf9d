export const OK = 0;
/** `check` found a difference, or `solve` found no way through. */
export const FAILED = 1;
export const BAD_INPUT = 2;
/** A bug in this program. The number is `EX_SOFTWARE`, from sysexits.h. */
export const INTERNAL_ERROR = 70;

/** The signals that end a command, each with the exit status that a shell gives it. SIGBREAK is Windows' Ctrl-Break. */
export const SIGNAL_STATUS = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143, SIGBREAK: 149 } as const;

/** Ends a command with an exit status and, unless it is empty, a text for standard error. */
export class Stop extends Error {
  override readonly name: string = "Stop";

  constructor(
    readonly status: number,
    text = "",
  ) {
    super(text);
  }
}

/** Each bundle has its own copy of the class, so `instanceof` would not work. */
export function isStop(error: unknown): error is Stop {
  return error instanceof Error && error.name === "Stop";
}

/** Bad usage, in the form of every other error: what is wrong, then how to fix it. */
export function usageError(message: string, hint: string): Stop {
  return new Stop(BAD_INPUT, `games: ${message}\n${hint}\n`);
}
