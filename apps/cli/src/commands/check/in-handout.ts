import { join } from "node:path";
import {
  ASSIGNMENT_FILE,
  type Assignment,
  type FoundHandout,
  findHandout,
  readHandout,
} from "@games/classroom/assignment";
import { printable, quote } from "@games/core-text";
import { Arguments, type Option } from "../../arguments/arguments";
import { gameNamed } from "../../games/choose";
import type { Io } from "../../io/io";
import { BAD_INPUT, Stop } from "../../io/stop";
import { STANDARD_OPTIONS } from "./options";

/** The options of `check` that leave the score in a handout as it is. */
const HARMLESS_OPTIONS = ["watch", "strict", "jobs", "save", "force", "json"];

/** The options that a handout of this game keeps. */
function keptOptions(game: string | undefined): Option[] {
  return [...STANDARD_OPTIONS, ...(gameNamed(game)?.start.options ?? [])];
}

export function optionsToKeep(args: Arguments): Assignment["options"] {
  const given = keptOptions(args.game).filter(({ name }) => args.flag(name));
  return Object.fromEntries(given.map(({ name }) => [name, args.text(name) ?? true]));
}

/** The arguments, with a handout's game, and with its options under those that were typed. */
export function withAssignment(args: Arguments, { folder, assignment: { game, options } }: FoundHandout): Arguments {
  const path = join(folder, ASSIGNMENT_FILE);
  const refuse = (problem: string): Stop =>
    new Stop(BAD_INPUT, `${printable(path)}: ${problem}\nTake the file from a fresh copy of the handout.\n`);
  if (game !== undefined && !gameNamed(game)) throw refuse(`there is no game ${quote(game)}`);
  const entries = Object.entries(options).map(([name, stored]) => {
    const option = keptOptions(game).find((each) => each.name === name);
    if (option === undefined) throw refuse(`this assignment cannot have the option ${quote(name)}`);
    if ((stored === true) !== (option.value === undefined)) throw refuse(`the value of ${name} is of the wrong kind`);
    return [name, stored === true ? undefined : stored] as const;
  });
  return new Arguments(args.command, args.words, { path, game, options: new Map(entries) });
}

/** Whether this is a check of a source, by the assignment of one of our games and by nothing else. */
export function followsAssignment({ words, assigned }: Arguments): boolean {
  if (assigned?.game === undefined || words.program.length > 0) return false;
  const { options } = assigned;
  return [...words.options].every(
    ([name, value]) => HARMLESS_OPTIONS.includes(name) || (options.has(name) && options.get(name) === value),
  );
}

interface Operands {
  /** The handout whose assignment applies, though GAME does not name it. */
  readonly handout?: FoundHandout;
  /** The operands that name the program. */
  readonly sources: readonly string[];
}

/** The operands of `check`. In a handout, GAME may be left out, and so may SOURCE, which is then the handout's folder. */
export function readOperands(args: Arguments, io: Io): Operands {
  const { game: first, files, program } = args.words;
  const game = gameNamed(first)?.name;
  const isSource = first !== undefined && !game && files.length + program.length === 0;
  const sources = isSource ? [first] : files;
  const mayBeAssigned = first === undefined || isSource || game !== undefined;
  const handout = mayBeAssigned && (io.handout ? readHandout(io.handout) : findHandout(sources[0] ?? "."));
  if (handout && (game === undefined || game === handout.assignment.game)) {
    return { handout, sources: sources.length + program.length > 0 ? sources : [handout.folder] };
  }
  if (io.handout === undefined) return { sources: files };
  throw args.error(`${quote(first ?? "")} is not this handout's game`, "Leave it out: the checker knows its game.");
}
