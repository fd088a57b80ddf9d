import type { Materials } from "@games/classroom/export";
import { printable, quote } from "@games/core-text";
import type { Kata } from "@games/core-text/check";
import type { Replay } from "@games/core-text/explain";
import {
  answer,
  createRules,
  formatResult,
  parseSequence,
  play,
  READINGS,
  type RuleOptions,
  type Sequence,
} from "@games/pacman";
import { kata as createKata } from "@games/pacman/check";
import { formatExplanation, replay } from "@games/pacman/explain";
import { generate } from "@games/pacman/generate";
import { handout, problem, statementFor } from "@games/pacman/handout";
import { svg } from "@games/pacman/svg";
import engine from "@games/pacman?engine";
import type { Arguments } from "../../arguments/arguments";
import { type NamedInput, readInput } from "../../io/input";
import type { Io } from "../../io/io";
import { jsonLine } from "../../io/output";
import { OK } from "../../io/stop";
import type { CaseMaker } from "../adapter";
import { printExplanations } from "../print";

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
async function readSequence(args: Arguments, io: Io): Promise<{ input: NamedInput; sequence: Sequence }> {
  const input = await readInput(args.file(), io);
  const sequence = input.read(parseSequence);
  for (const { line, text } of sequence.headers) {
    io.stderr.write(`${printable(input.name)}:${line}:1: note: skipped ${quote(text)} as a header line\n`);
  }
  return { input, sequence };
}

export async function printAnswer(args: Arguments, io: Io): Promise<number> {
  const rules = createRules(ruleOptions(args));
  const { input, sequence } = await readSequence(args, io);
  const result = input.read(() => play(sequence, rules));
  io.stdout.write(args.flag("json") ? jsonLine(result) : formatResult(result));
  return OK;
}

export async function printExplanation(args: Arguments, io: Io): Promise<number> {
  const options = ruleOptions(args);
  const { input, sequence } = await readSequence(args, io);
  return printExplanations({ input, items: [sequence] }, args, io, () => formatExplanation(sequence, options));
}

export async function printPicture(args: Arguments, io: Io): Promise<number> {
  const options = ruleOptions(args);
  const { input } = await readSequence(args, io);
  io.stdout.write(input.read((text) => svg(text, options)));
  return OK;
}

export async function readReplay(args: Arguments, io: Io): Promise<Replay> {
  const rules = createRules(ruleOptions(args));
  const { input, sequence } = await readSequence(args, io);
  return input.read(() => replay(sequence, rules));
}

export function caseMaker(args: Arguments): CaseMaker {
  const rules = ruleOptions(args);
  return { generate, answer: (input) => answer(input, rules) };
}

export function kata(args: Arguments): Kata {
  return createKata({ rules: ruleOptions(args), pattern: args.text("pattern") });
}

export function materials(args: Arguments): Materials {
  const rules = ruleOptions(args);
  const varied = { ...handout, statement: statementFor(rules) };
  return { handout: varied, problem, engine, rules, kata: createKata({ rules }) };
}
