import { plural, printable } from "@games/core-text";
import { type StyledLine, toned, type Viewport } from "@games/core-text/explain";
import { type Level, type Move, parseLevels } from "@games/platform";
import { explain, replay } from "@games/platform/explain";
import { generate } from "@games/platform/generate";
import { solve } from "@games/platform/solve";
import type { Arguments } from "../../arguments/arguments";
import { chooseSeed } from "../../arguments/seed";
import { NamedInput, readInput } from "../../io/input";
import type { Io } from "../../io/io";
import { writeAll } from "../../io/output";
import { OK } from "../../io/stop";
import { paint } from "../../terminal/paint";
import { show, type TerminalView } from "../../terminal/screen";

const MOVES = new Map<string, Move>([
  ["f", "F"],
  ["right", "F"],
  ["u", "U"],
  ["up", "U"],
  ["j", "J"],
  ["space", "J"],
]);
const UNDO = ["z", "backspace", "left"];
const KEYS = "→ f forward   ↑ u up   space j jump   ← z undo   r restart   q quit";

/** A game of Platform in progress. The inputs so far are its whole state. */
class PlayView implements TerminalView {
  inputs = "";

  /** @param ending - What to show when the game is over. */
  constructor(
    private readonly level: Level,
    private readonly ending: string,
  ) {}

  /** The level and the score as they stand. */
  frame(viewport: Viewport): StyledLine[] {
    const frames = replay({ level: this.level, inputs: this.inputs });
    return frames.frame(frames.length - 1, viewport);
  }

  draw(viewport: Viewport): StyledLine[] {
    const keys = this.isOver() ? "← z undo   r restart   enter q quit" : KEYS;
    return [...this.frame(viewport), [this.isOver() ? this.ending : ""], [], [toned("dim", keys)]];
  }

  press(key: string): boolean {
    if (UNDO.includes(key)) this.inputs = this.inputs.slice(0, -1);
    else if (key === "r") this.inputs = "";
    else if (this.isOver()) return key === "return" || key === "enter";
    else this.inputs += MOVES.get(key) ?? "";
    return false;
  }

  private isOver(): boolean {
    const last = [...explain({ level: this.level, inputs: this.inputs })].at(-1);
    return last !== undefined && last.after.status !== "playing";
  }
}

async function chooseInput(args: Arguments, io: Io): Promise<NamedInput> {
  const isGenerated = args.flag("seed") || args.flag("size");
  if (args.file() !== undefined && isGenerated)
    throw args.error("--seed and --size make a level, so they take no file");
  if (args.file() !== undefined || (!isGenerated && io.stdin() !== undefined)) return readInput(args.file(), io);
  const size = args.integer("size", 2) ?? 20;
  return new NamedInput("level", generate({ seed: chooseSeed(args, io), size }));
}

function describeBest(level: Level): { score: string; inputs: string } {
  const best = solve(level);
  if (!best.solved) return { score: `This level cannot be completed: ${best.reason}.`, inputs: "" };
  const score = `Best possible score: ${best.score}, in ${plural(best.inputs.length, "input")}`;
  return { score, inputs: ` (${best.inputs})` };
}

export async function run(args: Arguments, io: Io): Promise<number> {
  if (!io.stdout.isTerminal) throw needsTerminal(args);
  const input = await chooseInput(args, io);
  const [level, second] = input.read(parseLevels);
  if (second) io.stderr.write(`${printable(input.name)}: note: this has several levels, and the first is played\n`);
  const best = input.read(() => describeBest(level));
  const terminal = await io.terminal();
  if (terminal === undefined) throw needsTerminal(args);
  const view = new PlayView(level, best.score);
  await show(view, terminal, io);
  const frame = view.frame({ columns: io.stdout.columns, rows: 24 });
  const summary = [[`Inputs played: ${view.inputs || "none"}`], [best.score, best.inputs]];
  writeAll(io.stdout, paint([...frame, ...summary], io.stdout));
  return OK;
}

function needsTerminal(args: Arguments): Error {
  return args.error("play needs a terminal", "To score moves from a script, use: games platform FILE --inputs MOVES");
}
