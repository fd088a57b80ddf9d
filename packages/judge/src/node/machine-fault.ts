import { type InputError, isInputError } from "@games/core-text";

const CODES = ["missing-tool", "broken-tool", "no-temporary-folder", "unreadable-file", "no-sandbox", "busy-machine"];

/** Whether an error of `check` is the fault of the machine, and not of the program that was to be checked. */
export function isMachineFault(error: unknown): error is InputError {
  return isInputError(error) && CODES.includes(error.code);
}
