import { printable, quote, suggest } from "@games/core-text";
import { type Stop, usageError } from "../io/stop";

export interface Option {
  readonly name: string;
  /** What its value is called in the help; none for a flag. */
  readonly value?: string;
  readonly about: string;
  /** Whether it may be given several times. `Arguments.all` has the values. */
  readonly repeatable?: boolean;
}

/** The words of a command line, sorted by what they are. */
export interface CommandLine {
  /** The first operand as it was typed, for a command that takes a game. */
  readonly game: string | undefined;
  /** The other operands. */
  readonly files: readonly string[];
  /** The options in the order given. A flag's value is undefined. */
  readonly options: ReadonlyMap<string, string | undefined>;
  /** Every value of each repeatable option. */
  readonly lists?: ReadonlyMap<string, readonly string[]>;
  /** What follows `--`, for a command that runs a program. */
  readonly program: readonly string[];
}

/** What a handout's assignment adds to a command line. An option that is typed wins. */
export interface Assigned {
  /** The file that it comes from. */
  readonly path: string;
  readonly game: string | undefined;
  readonly options: CommandLine["options"];
}

/** A command's arguments. Each method reads one, and refuses a bad value. */
export class Arguments {
  /** @param command - The command's name. */
  constructor(
    readonly command: string,
    readonly words: CommandLine,
    readonly assigned?: Assigned,
  ) {}

  /** The GAME operand, or the game of the assignment that stands in for it. */
  get game(): string | undefined {
    return this.assigned ? this.assigned.game : this.words.game;
  }

  /** The one operand that is not the game, if it was given. */
  file(): string | undefined {
    const [file, extra] = this.words.files;
    if (extra !== undefined) throw this.error(`unexpected ${quote(extra)}: ${this.command} takes one file`);
    return file;
  }

  flag(name: string): boolean {
    return this.words.options.has(name) || this.assigned?.options.has(name) === true;
  }

  text(name: string): string | undefined {
    return this.words.options.get(name) ?? this.assigned?.options.get(name);
  }

  /** The values of a repeatable option. */
  all(name: string): readonly string[] {
    return this.words.lists?.get(name) ?? [];
  }

  /** An option as an error names it. */
  label(name: string): string {
    const isAssigned = this.assigned !== undefined && !this.words.options.has(name);
    return isAssigned ? `${name} in ${printable(this.assigned.path)}` : `--${name}`;
  }

  /** Refuses an empty path, which an unset shell variable gives. It would mean the current folder. */
  path(name: string): string | undefined {
    if (this.text(name) === "") throw this.error(`--${name} needs a path, and was given an empty one`);
    return this.text(name);
  }

  choice<Value extends string>(name: string, values: readonly Value[]): Value | undefined {
    const typed = this.text(name);
    const value = values.find((each) => each === typed?.toLowerCase());
    if (typed === undefined || value !== undefined) return value;
    throw this.error(`${this.label(name)} cannot be ${quote(typed)}`, suggest(typed, values));
  }

  integer(name: string, min: number, max: number = Number.MAX_SAFE_INTEGER): number | undefined {
    const typed = this.text(name);
    if (typed === undefined) return undefined;
    if (/^\d+$/.test(typed) && Number(typed) >= min && Number(typed) <= max) return Number(typed);
    const range = max === Number.MAX_SAFE_INTEGER && Number(typed) <= max ? `from ${min}` : `from ${min} to ${max}`;
    throw this.error(`${this.label(name)} must be a whole number ${range}, not ${quote(typed)}`);
  }

  error(message: string, hint = `See: games ${this.command} --help`): Stop {
    return usageError(message, hint);
  }
}
