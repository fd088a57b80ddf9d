import { printable } from "@games/core-text";
import { createRules, formatResult, formatSequence } from "@games/pacman";
import { Autopilot, MazeGame, parseMaze } from "@games/pacman/maze";
import type { Arguments } from "../../arguments/arguments";
import { chooseSeed } from "../../arguments/seed";
import { FileWriter } from "../../io/file-writer";
import type { Io } from "../../io/io";
import { readSource } from "../../io/source";
import { OK } from "../../io/stop";
import { show } from "../../terminal/screen";
import { PlayView } from "./play-view";
import { ruleOptions } from "./read";

export async function run(args: Arguments, io: Io): Promise<number> {
  const rules = createRules(ruleOptions(args));
  const maze = args.file() === undefined ? undefined : (await readSource(args.file(), io)).read(parseMaze);
  const path = args.path("record");
  const writer = new FileWriter(io, args.flag("force"));
  if (path !== undefined) writer.checkFile(path);
  if (!io.stdout.isTerminal && !args.flag("auto")) throw needsTerminal(args);
  const game = new MazeGame({ maze, rules, seed: chooseSeed(args, io) });
  const autopilot = args.flag("auto") ? new Autopilot(game) : undefined;

  try {
    const terminal = await io.terminal();
    if (terminal !== undefined) await show(new PlayView(game, autopilot), terminal, io);
    else if (autopilot === undefined) throw needsTerminal(args);
    else while (!autopilot.isDone) autopilot.tick();
    io.stdout.write(formatResult(game.result));
  } finally {
    // Also after Ctrl-C, or when the terminal has closed.
    if (path !== undefined && game.collisions.length > 0) {
      writer.write([{ path, content: `${formatSequence(game.collisions)}\n` }]);
    } else if (path !== undefined) {
      io.stderr.write(`${printable(path)} was not written: Pac-Man met nothing, and a kata file cannot be empty.\n`);
    }
  }
  return OK;
}

function needsTerminal(args: Arguments): Error {
  return args.error("play needs a terminal", "To let the built-in player play without one, add --auto.");
}
