import { quote, suggest } from "@games/core-text";
import { version } from "../../package.json";
import { parseArguments, type Syntax } from "../arguments/parse";
import { GAMES } from "../games/list";
import { asStop } from "../io/errors";
import type { Io } from "../io/io";
import { BAD_INPUT, OK, Stop, usageError } from "../io/stop";
import type { Command } from "./command";
import { COMMANDS } from "./list";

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
  if (name === undefined) throw new Stop(BAD_INPUT, await overview());
  if (name === "--version" || name === "-V" || name === "-v") return print(io, `${version}\n`);
  if (name === "--help" || name === "-h" || name === "help") {
    return rest[0] === undefined ? print(io, await overview()) : dispatch([rest[0], "--help"], io);
  }
  const command = find(name);
  const args = parseArguments(syntaxOf(command), rest);
  if (args.flag("version")) return print(io, `${version}\n`);
  if (args.flag("help")) return print(io, (await import("./help")).manual(command));
  return (await command.load(args)).run(args, io);
}

function find(name: string): Command {
  const command = COMMANDS.find((each) => each.name === name.toLowerCase());
  if (command !== undefined) return command;
  const names = COMMANDS.map((each) => each.name);
  throw usageError(`${quote(name)} is not a command`, suggest(name, names));
}

/** The options of every game are accepted here, and `chooseGame` refuses those of the wrong one. */
function syntaxOf({ name, part, options, runsProgram }: Command): Syntax {
  const gameOptions = part === undefined ? [] : GAMES.flatMap((game) => game[part]?.options ?? []);
  return { name, options: [...options, ...gameOptions], takesGame: part !== undefined, runsProgram };
}

async function overview(): Promise<string> {
  return (await import("./help")).overview(COMMANDS);
}

function print(io: Io, text: string): number {
  io.stdout.write(text);
  return OK;
}
