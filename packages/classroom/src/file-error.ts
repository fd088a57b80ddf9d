import { errorFormatter, InputError, type InputErrorDetails } from "@games/core-text";

/** A fault in one of a user's files. Its message is the whole text to print, and starts with the file's name. */
export class FileError extends Error {
  override readonly name: string = "FileError";

  /** With a `line` and the file's `text`, the message shows that line. */
  constructor(
    path: string,
    problem: string,
    { text = "", ...details }: InputErrorDetails & { readonly text?: string },
  ) {
    super(errorFormatter(path, text)(new InputError("bad-kata", problem, details)));
  }
}

/** Each bundle of the CLI has its own copy of the class, so `instanceof` would not work. */
export function isFileError(error: unknown): error is FileError {
  return error instanceof Error && error.name === "FileError";
}
