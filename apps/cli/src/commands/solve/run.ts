import { attempt, isInputError, plural, printable } from "@games/core-text";
import { formatRace, parseRace, type Race, ride } from "@games/hoverboards";
import { solve as solveCourse } from "@games/hoverboards/solve";
import { formatPlays, type Play, parseLevels } from "@games/platform";
import { solve as solveLevel } from "@games/platform/solve";
import type { Arguments } from "../arguments";
import { FOUND_FAULT, type Io, OK, Stop } from "../io";
import { writeAll } from "../output";
import { readSource } from "../source";

async function platform(args: Arguments, io: Io): Promise<number> {
  const maxInputs = args.integer("max-inputs", 1);
  const source = await readSource(args.file(), io);
  const levels = source.read(parseLevels);
  const plays: Play[] = [];
  const notes = levels.map((level, index) => {
    const best = source.read(() => solveLevel(level, { maxInputs }));
    const name = `${printable(source.name)}: ${levels.length > 1 ? `level ${index + 1}` : "the level"}`;
    if (!best.solved) return `${name} cannot be completed: ${best.reason}\n`;
    plays.push({ level, inputs: best.inputs });
    return `Best score: ${best.score}, in ${plural(best.inputs.length, "input")}\n`;
  });
  io.stdout.write(formatPlays(plays));
  writeAll(io.stderr, notes);
  return plays.length === levels.length ? OK : FOUND_FAULT;
}

function* standings({ course, participants }: Race, best: number): Iterable<string> {
  yield `Best score: ${best}\n`;
  for (const participant of participants) {
    const result = attempt(() => ride(course, participant));
    if (isInputError(result)) {
      yield `${participant.name}: an illegal plan (line ${result.line}: ${result.message})\n`;
      continue;
    }
    const gap = best - result.score;
    const standing = gap === 0 ? "the best" : gap > 0 ? `${gap} short of the best` : `${-gap} more, with longer jumps`;
    yield `${participant.name}: ${result.score}, ${standing}\n`;
  }
}

async function hoverboards(args: Arguments, io: Io): Promise<number> {
  const maxJump = args.integer("max-jump", 0);
  const source = await readSource(args.file(), io);
  const race = source.read((text) => parseRace(text, { allowEmpty: true }));
  const best = source.read(() => solveCourse(race.course, { maxJump }));
  if (!best.solved)
    throw new Stop(FOUND_FAULT, `${printable(source.name)}: the map cannot be completed: ${best.reason}\n`);
  io.stdout.write(formatRace({ course: race.course, participants: [{ name: "Best", actions: best.actions }] }));
  writeAll(io.stderr, standings(race, best.score));
  return OK;
}

export function run(args: Arguments, io: Io): Promise<number> {
  return (args.game() === "platform" ? platform : hoverboards)(args, io);
}
