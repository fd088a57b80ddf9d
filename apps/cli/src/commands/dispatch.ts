import { errorFormatter, isInputError, printable, quote, suggest } from "@games/core-text";
import { version } from "../package.json";
import { parseArguments } from "./arguments";
import { COMMANDS, type Command } from "./commands";
import { BAD_INPUT, type Io, OK, Stop, usageError } from "./io";

/** Runs the command line, and returns the exit status. */
export async function run(argv: readonly string[], io: Io): Promise<number> {
  try {
    return await dispatch(argv, io);
  } catch (error) {
    const { status, message } = asStop(error);
    io.stderr.write(message);
    return status;
  }
}

async function dispatch([name, ...rest]: readonly string[], io: Io): Promise<number> {
  if (name === undefined) throw new Stop(BAD_INPUT, (await import("./help")).overview());
  if (name === "--version" || name === "-V" || name === "-v") return print(io, `${version}\n`);
  if (name === "--help" || name === "-h" || name === "help") {
    return rest[0] === undefined ? print(io, (await import("./help")).overview()) : dispatch([rest[0], "--help"], io);
  }
  const command = find(name);
  const args = parseArguments(command, rest);
  if (args.flag("version")) return print(io, `${version}\n`);
  if (args.flag("help")) return print(io, (await import("./help")).manual(command));
  return (await (args.flag("explain") ? import("./commands/explain") : command.load())).run(args, io);
}

function find(name: string): Command {
  const command = COMMANDS.find((each) => each.name === name.toLowerCase());
  if (command !== undefined) return command;
  const names = COMMANDS.map((each) => each.name);
  throw usageError(`${quote(name)} is not a command`, suggest(name, names));
}

function print(io: Io, text: string): number {
  io.stdout.write(text);
  return OK;
}

function asStop(error: unknown): Stop {
  if (error instanceof Error && error.name === "Stop") return error as Stop;
  if (isInputError(error)) return new Stop(BAD_INPUT, errorFormatter("games", "")(error));
  // The system refused something, such as a write to a full disk: that is no fault of ours, and needs no stack trace.
  if (error instanceof Error && "syscall" in error) return new Stop(BAD_INPUT, `games: ${printable(error.message)}\n`);
  throw error;
}
