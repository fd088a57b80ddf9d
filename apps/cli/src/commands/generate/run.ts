import { lstatSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { plural, printable, quote } from "@games/core-text";
import { type GenerateOptions, MAX_SEED } from "@games/core-text/random";
import { answer as answerHoverboards } from "@games/hoverboards";
import { generate as generateHoverboards } from "@games/hoverboards/generate";
import { answer as answerPacman, type RuleOptions } from "@games/pacman";
import { generate as generatePacman } from "@games/pacman/generate";
import { answer as answerPlatform } from "@games/platform";
import { generate as generatePlatform } from "@games/platform/generate";
import type { Arguments } from "../arguments";
import type { Game } from "../commands";
import { type Io, OK } from "../io";
import { Progress } from "../progress";
import { chooseSeed } from "../seed";
import { Source } from "../source";
import { ruleOptions } from "./pacman";

interface Maker {
  generate(options: GenerateOptions): string;
  answer(input: string, rules: RuleOptions): string;
}

const MAKERS: Readonly<Record<Game, Maker>> = {
  platform: { generate: generatePlatform, answer: answerPlatform },
  hoverboards: { generate: generateHoverboards, answer: answerHoverboards },
  pacman: { generate: generatePacman, answer: answerPacman },
};

/** The endings of an input and of its answer, for the tool that will read them. */
const STYLES = { kattis: [".in", ".ans"], oj: [".in", ".out"], jutge: [".inp", ".cor"] } as const;
const MAX_COUNT = 1_000_000;

export async function run(args: Arguments, io: Io): Promise<number> {
  const game = args.game();
  const size = args.integer("size", 1);
  const folder = args.text("out");
  if (args.file() !== undefined) throw args.error("generate takes no file", "To write files, use --out DIR.");
  if (folder !== undefined) return writeCases(folder, game, size, args, io);

  const needless = ["count", "style", "force"].find((name) => args.flag(name));
  if (needless !== undefined) throw args.error(`--${needless} needs a folder to write to`, "Add --out DIR.");
  // The rules change only answers, but a misspelt one is still worth an error.
  ruleOptions(args);
  const input = MAKERS[game].generate({ seed: chooseSeed(args, io), size });
  io.stdout.write(io.stdout.isTerminal ? `${input.trimEnd()}\n` : input);
  return OK;
}

function writeCases(folder: string, game: Game, size: number | undefined, args: Arguments, io: Io): number {
  const { generate, answer } = MAKERS[game];
  const rules = ruleOptions(args);
  const count = args.integer("count", 1, MAX_COUNT) ?? 1;
  const [inputEnding, answerEnding] = STYLES[args.choice("style", ["kattis", "oj", "jutge"]) ?? "kattis"];
  const digits = Math.max(3, String(count).length);
  const stems = Array.from({ length: count }, (_, index) =>
    join(folder, `${game}-${String(index + 1).padStart(digits, "0")}`),
  );
  if (statSync(folder, { throwIfNoEntry: false })?.isFile())
    throw args.error(`--out needs a folder, and ${quote(folder)} is a file`);
  const paths = args.flag("force") ? [] : stems.flatMap((stem) => [stem + inputEnding, stem + answerEnding]);
  const taken = paths.find((path) => lstatSync(path, { throwIfNoEntry: false }));
  if (taken !== undefined) {
    throw args.error(`${printable(taken)} exists, so nothing was written`, "Choose another folder, or add --force.");
  }

  const seed = chooseSeed(args, io);
  const progress = new Progress(io.stderr);
  const flag = args.flag("force") ? "w" : "wx";
  for (const [index, stem] of stems.entries()) {
    const input = generate({ seed: (seed + index) % (MAX_SEED + 1), size });
    const output = new Source(stem + inputEnding, input).read((text) => answer(text, rules));
    mkdirSync(folder, { recursive: true });
    writeFileSync(stem + inputEnding, input, { flag });
    writeFileSync(stem + answerEnding, output, { flag });
    progress.show(`Case ${index + 1} of ${count}`);
  }
  progress.clear();
  io.stderr.write(`Wrote ${plural(count, "case")} to ${printable(folder)}\n`);
  return OK;
}
