import { version } from "../../package.json";
import { parseArguments } from "../arguments/parse";
import { usagesOf } from "../games/choose";
import type { Io } from "../io/io";
import { BAD_INPUT, OK, Stop } from "../io/stop";
import { QUICK_COMMANDS } from "./quick";

const HELP = ["help", "--help", "-h"];

/** Runs the command line, and returns the exit status. */
export async function run(argv: readonly string[], io: Io): Promise<number> {
  try {
    return await dispatch(argv, io);
  } catch (error) {
    const { status, message } = (await import("../io/errors")).asStop(error);
    io.stderr.write(message);
    return status;
  }
}

async function dispatch([name, ...rest]: readonly string[], io: Io): Promise<number> {
  if (name === undefined) throw new Stop(BAD_INPUT, await overview());
  if (name === "--version" || name === "-V" || name === "-v") return print(io, `${version}\n`);
  if (HELP.includes(name)) {
    const topic = rest.find((word) => !HELP.includes(word));
    return topic === undefined ? print(io, await overview()) : dispatch([topic, "--help"], io);
  }
  const command = QUICK_COMMANDS.find((each) => each.name === name) ?? (await import("./list")).findCommand(name);
  // The options of every game are accepted here, and `chooseGame` refuses those of the wrong one.
  const usages = usagesOf(command.name);
  const options = [...command.options, ...usages.flatMap((usage) => usage.options ?? [])];
  const args = parseArguments({ ...command, options }, usages.length > 0, rest);
  if (args.flag("version")) return print(io, `${version}\n`);
  if (args.flag("help")) return print(io, (await import("./help")).manual(command));
  return (await command.load(args)).run(args, io);
}

async function overview(): Promise<string> {
  return (await import("./help")).overview();
}

function print(io: Io, text: string): number {
  io.stdout.write(text);
  return OK;
}
