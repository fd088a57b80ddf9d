import { printable, quote } from "@games/core-text";
import {
  createRules,
  formatResult,
  parseSequence,
  play,
  READINGS,
  type RuleOptions,
  type Sequence,
} from "@games/pacman";
import type { Arguments } from "../../arguments/arguments";
import type { Io } from "../../io/io";
import { jsonLine } from "../../io/output";
import { readSource, type Source } from "../../io/source";
import { OK } from "../../io/stop";

export function ruleOptions(args: Arguments): RuleOptions {
  return {
    gameOver: args.choice("game-over", READINGS.gameOver),
    ghostChain: args.choice("ghost-chain", READINGS.ghostChain),
    fifthGhost: args.choice("fifth-ghost", READINGS.fifthGhost),
    extraLife: args.choice("extra-life", READINGS.extraLife),
    points: args.integer("points", 0),
    lives: args.integer("lives", 1),
  };
}

/** Reads the entities, and notes each line that was skipped as a header. */
export async function readSequence(args: Arguments, io: Io): Promise<{ source: Source; sequence: Sequence }> {
  const source = await readSource(args.file(), io);
  const sequence = source.read(parseSequence);
  for (const { line, text } of sequence.headers) {
    io.stderr.write(`${printable(source.name)}:${line}:1: note: skipped ${quote(text)} as a header line\n`);
  }
  return { source, sequence };
}

export async function run(args: Arguments, io: Io): Promise<number> {
  const rules = createRules(ruleOptions(args));
  const { source, sequence } = await readSequence(args, io);
  const result = source.read(() => play(sequence, rules));
  io.stdout.write(args.flag("json") ? jsonLine(result) : formatResult(result));
  return OK;
}
