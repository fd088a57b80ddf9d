import { attempt, isInputError, printable } from "@games/core-text";
import { formatRace, parseRace, type Race, ride } from "@games/hoverboards";
import { solve } from "@games/hoverboards/solve";
import type { Arguments } from "../../arguments/arguments";
import type { Io } from "../../io/io";
import { writeAll } from "../../io/output";
import { readSource } from "../../io/source";
import { FAILED, OK, Stop } from "../../io/stop";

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

export async function run(args: Arguments, io: Io): Promise<number> {
  const maxJump = args.integer("max-jump", 0);
  const source = await readSource(args.file(), io);
  const race = source.read((text) => parseRace(text, { allowEmpty: true }));
  const best = source.read(() => solve(race.course, { maxJump }));
  if (!best.solved) throw new Stop(FAILED, `${printable(source.name)}: the map cannot be completed: ${best.reason}\n`);
  io.stdout.write(formatRace({ course: race.course, participants: [{ name: "Best", actions: best.actions }] }));
  writeAll(io.stderr, standings(race, best.score));
  return OK;
}
