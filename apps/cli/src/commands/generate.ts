import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { plural, printable } from "@games/core-text";
import { MAX_SEED } from "@games/core-text/random";
import type { Arguments } from "../arguments/arguments";
import { chooseSeed } from "../arguments/seed";
import { chooseGame } from "../games/choose";
import { FileWriter } from "../io/file-writer";
import { NamedInput } from "../io/input";
import type { Io } from "../io/io";
import { OK } from "../io/stop";
import { Progress } from "../terminal/progress";

/** The extensions of an input and of its answer, for the tool that will read them. */
const STYLES = { kattis: [".in", ".ans"], oj: [".in", ".out"], jutge: [".inp", ".cor"] } as const;
const MAX_COUNT = 1_000_000;

export async function run(args: Arguments, io: Io): Promise<number> {
  const game = chooseGame(args, "generate");
  const size = args.integer("size", 1);
  const { generate, answer } = (await game.generate.load()).caseMaker(args);
  const folder = args.path("out");
  if (args.file() !== undefined) throw args.error("generate takes no file", "To write files, use --out DIR.");
  if (folder === undefined) {
    const needsFolder = ["count", "style", "force"].find((name) => args.flag(name));
    if (needsFolder !== undefined) throw args.error(`--${needsFolder} needs a folder to write to`, "Add --out DIR.");
    const input = generate({ seed: chooseSeed(args, io), size });
    io.stdout.write(io.stdout.isTerminal ? withFinalLineFeed(input) : input);
    return OK;
  }

  const count = args.integer("count", 1, MAX_COUNT) ?? 1;
  const [inputExtension, answerExtension] = STYLES[args.choice("style", ["kattis", "oj", "jutge"]) ?? "kattis"];
  const digits = Math.max(3, String(count).length);
  const stems = Array.from({ length: count }, (_, index) => `${game.name}-${String(index + 1).padStart(digits, "0")}`);
  const names = stems.flatMap((stem) => [stem + inputExtension, stem + answerExtension]);
  const writer = new FileWriter(io, args.flag("force"));
  writer.checkFolder(folder, names);

  const seed = chooseSeed(args, io);
  const progress = new Progress(io.stderr);
  let written = 0;
  try {
    for (const stem of stems) {
      const path = join(folder, stem + inputExtension);
      const input = withFinalLineFeed(generate({ seed: (seed + written) % (MAX_SEED + 1), size }));
      writer.write([
        { path: join(folder, stem + answerExtension), content: new NamedInput(path, input).read(answer) },
        { path, content: input },
      ]);
      progress.show(`Case ${++written} of ${count}`);
      // A signal is only noticed while the event loop runs.
      await setImmediate();
      io.interruption().throwIfAborted();
    }
  } finally {
    progress.clear();
    if (written > 0) io.stderr.write(`Wrote ${plural(written, "case")} to ${printable(folder)}\n`);
  }
  return OK;
}

function withFinalLineFeed(text: string): string {
  return text.endsWith("\n") ? text : `${text}\n`;
}
