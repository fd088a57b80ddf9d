import { version } from "../../package.json";
import { parseArguments } from "../arguments/parse";
import { usagesOf } from "../games/choose";
import type { Io } from "../io/io";
import { BAD_INPUT, OK, Stop } from "../io/stop";
import type { Menu } from "./command";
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

const EVERYTHING: Menu = {
  find: async (name) => QUICK_COMMANDS.find((each) => each.name === name) ?? (await import("./list")).findCommand(name),
  overview: async () => (await import("./help")).overview(),
  manual: async (command) => (await import("./help")).manual(command),
};

async function dispatch([name, ...rest]: readonly string[], io: Io): Promise<number> {
  const menu = io.handout === undefined ? EVERYTHING : (await import("./checker-menu")).checkerMenu(io.handout, io);
  if (name === undefined) throw new Stop(BAD_INPUT, await menu.overview());
  if (name === "--version" || name === "-V" || name === "-v") return print(io, `${version}\n`);
  if (HELP.includes(name)) {
    const topic = rest.find((word) => !HELP.includes(word));
    return topic === undefined ? print(io, await menu.overview()) : dispatch([topic, "--help"], io);
  }
  const command = await menu.find(name);
  // The options of every game are accepted here, and `chooseGame` refuses those of the wrong one.
  const usages = usagesOf(command.name);
  const options = [...command.options, ...usages.flatMap((usage) => usage.options ?? [])];
  const args = parseArguments({ ...command, options }, usages.length > 0, rest);
  if (args.flag("version")) return print(io, `${version}\n`);
  if (args.flag("help")) return print(io, await menu.manual(command));
  return (await command.load(args)).run(args, io);
}

function print(io: Io, text: string): number {
  io.stdout.write(text);
  return OK;
}
