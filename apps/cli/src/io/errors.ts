import { getSystemErrorMap } from "node:util";
import { isFileError } from "@games/classroom/assignment";
import { errorFormatter, isInputError, printable } from "@games/core-text";
import { BAD_INPUT, INTERNAL_ERROR, isStop, Stop } from "./stop";

/** Whether the system refused something, such as a write to a full disk. */
export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && "syscall" in error;
}

/** The system's own words for an error, such as "no space left on device". */
export function systemReason({ errno, message }: NodeJS.ErrnoException): string {
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? printable(message);
}

/** The exit status and the message for any error. A bug of ours shows its stack trace only with GAMES_DEBUG. */
export function asStop(error: unknown): Stop {
  if (isStop(error)) return error;
  if (isInputError(error)) return new Stop(BAD_INPUT, errorFormatter("games", "")(error));
  if (isFileError(error)) return new Stop(BAD_INPUT, error.message);
  if (isSystemError(error)) {
    return new Stop(BAD_INPUT, `${printable(error.path ?? "games")}: ${systemReason(error)}\n`);
  }
  if (process.env.GAMES_DEBUG) throw error;
  const advice = "This is a bug in games. To see where it happened, set GAMES_DEBUG=1.";
  return new Stop(INTERNAL_ERROR, `games: internal error: ${printable(String(error))}\n${advice}\n`);
}
