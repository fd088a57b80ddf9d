import { parseArgs } from "node:util";
import { nearest, quote, suggest } from "@games/core-text";
import type { Command, Game, Option } from "./commands";
import { type Stop, usageError } from "./io";

/** A command's checked arguments. */
export class Arguments {
  constructor(
    readonly command: Command,
    /** The options in the order given. A flag's value is undefined. */
    readonly options: ReadonlyMap<string, string | undefined>,
    private readonly operands: readonly string[],
    /** What follows `--`, for a command that runs a program. */
    readonly program: readonly string[],
  ) {}

  /** The game that the first operand names, for a command that takes one. */
  game(): Game {
    const { name, games = [] } = this.command;
    const [typed] = this.operands;
    if (typed === undefined) throw this.error(`${name} needs a game`, suggest("", games));
    const game = games.find((each) => each === typed.toLowerCase());
    if (game === undefined) throw this.error(`${name} has no game ${quote(typed)}`, suggest(typed, games));
    for (const option of this.command.options) {
      if (this.options.has(option.name) && (option.only ?? game) !== game) {
        throw this.error(`--${option.name} is for ${option.only} alone`);
      }
    }
    return game;
  }

  /** The operands after the game's name, or all of them if the command is itself a game. */
  files(): readonly string[] {
    return this.operands.slice(this.command.games === undefined ? 0 : 1);
  }

  file(): string | undefined {
    const [file, extra] = this.files();
    if (extra !== undefined) throw this.error(`unexpected ${quote(extra)}: ${this.command.name} takes one file`);
    return file;
  }

  flag(name: string): boolean {
    return this.options.has(name);
  }

  text(name: string): string | undefined {
    return this.options.get(name);
  }

  choice<Value extends string>(name: string, values: readonly Value[]): Value | undefined {
    const typed = this.text(name);
    const value = values.find((each) => each === typed?.toLowerCase());
    if (typed === undefined || value !== undefined) return value;
    throw this.error(`--${name} cannot be ${quote(typed)}`, suggest(typed, values));
  }

  integer(name: string, min: number, max: number = Number.MAX_SAFE_INTEGER): number | undefined {
    const typed = this.text(name);
    if (typed === undefined) return undefined;
    if (/^\d+$/.test(typed) && Number(typed) >= min && Number(typed) <= max) return Number(typed);
    const range = max === Number.MAX_SAFE_INTEGER && Number(typed) <= max ? `from ${min}` : `from ${min} to ${max}`;
    throw this.error(`--${name} must be a whole number ${range}, not ${quote(typed)}`);
  }

  error(message: string, hint = `See: games ${this.command.name} --help`): Stop {
    return usageError(message, hint);
  }
}

const EVERYWHERE: readonly Option[] = [
  { name: "help", about: "" },
  { name: "version", about: "" },
];

/** Splits a command's arguments. Node's own errors for them speak of its API, so the tokens are checked here. */
export function parseArguments(command: Command, argv: readonly string[]): Arguments {
  const known = [...command.options, ...EVERYWHERE];
  const types = known.map(({ name, value }) => [name, { type: value ? "string" : "boolean" }] as const);
  const config = { ...Object.fromEntries(types), help: { type: "boolean", short: "h" } } as const;
  const { tokens } = parseArgs({ args: [...argv], options: config, strict: false, tokens: true });
  const options = new Map<string, string | undefined>();
  const operands: string[] = [];
  const program: string[] = [];
  const args = new Arguments(command, options, operands, program);
  let words = operands;
  for (const token of tokens) {
    if (token.kind === "option-terminator" && command.runsProgram) words = program;
    if (token.kind === "positional") words.push(token.value);
    if (token.kind !== "option") continue;
    const option = known.find(({ name }) => name === token.name);
    if (option === undefined) {
      const meant = nearest(
        token.name,
        known.map(({ name }) => name),
      );
      throw args.error(`${command.name} has no option ${quote(token.rawName)}`, meant && `Did you mean --${meant}?`);
    }
    const isMissing = token.value === undefined || (!token.inlineValue && token.value.startsWith("--"));
    if (option.value && isMissing) throw args.error(`--${option.name} needs a value: --${option.name} ${option.value}`);
    if (!option.value && token.inlineValue) throw args.error(`--${option.name} takes no value`);
    options.set(option.name, token.value);
  }
  return args;
}
