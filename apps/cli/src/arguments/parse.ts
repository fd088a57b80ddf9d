import { parseArgs } from "node:util";
import { nearest, quote } from "@games/core-text";
import { usageError } from "../io/stop";
import { Arguments, type Option } from "./arguments";

/** What a command accepts. */
export interface Syntax {
  readonly name: string;
  readonly options: readonly Option[];
  /** Whether the words after `--` are a program to run. */
  readonly runsProgram?: boolean;
}

const COMMON_OPTIONS: readonly Option[] = [
  { name: "help", about: "" },
  { name: "version", about: "" },
];

/** Splits a command's arguments. Node's own error messages are written for programmers, so the checks are made here. */
export function parseArguments(syntax: Syntax, takesGame: boolean, argv: readonly string[]): Arguments {
  const known = [...syntax.options, ...COMMON_OPTIONS];
  const types = known.map(({ name, value }) => [name, { type: value ? "string" : "boolean" }] as const);
  const config = { ...Object.fromEntries(types), help: { type: "boolean", short: "h" } } as const;
  // Loading Node's parser is a tenth of the work of a small answer, and a line with no option does not need it.
  const tokens = argv.some((word) => word.startsWith("-"))
    ? parseArgs({ args: [...argv], options: config, strict: false, tokens: true }).tokens
    : argv.map((value) => ({ kind: "positional", value }) as const);
  const seeHelp = `See: games ${syntax.name} --help`;
  const options = new Map<string, string | undefined>();
  const lists = new Map<string, string[]>();
  const operands: string[] = [];
  const program: string[] = [];
  let words = operands;
  for (const token of tokens) {
    if (token.kind === "option-terminator" && syntax.runsProgram) words = program;
    if (token.kind === "positional") words.push(token.value);
    if (token.kind !== "option") continue;
    const option = known.find(({ name }) => name === token.name);
    if (option === undefined) {
      const meant = nearest(token.name, Object.keys(config));
      const hint = meant === undefined ? seeHelp : `Did you mean --${meant}?`;
      throw usageError(`${syntax.name} has no option ${quote(token.rawName)}`, hint);
    }
    const { name, value, repeatable } = option;
    const isMissing = token.value === undefined || (!token.inlineValue && token.value.startsWith("--"));
    if (value && isMissing) throw usageError(`--${name} needs a value: --${name} ${value}`, seeHelp);
    if (!value && token.inlineValue) throw usageError(`--${name} takes no value`, seeHelp);
    if (repeatable) lists.set(name, [...(lists.get(name) ?? []), token.value ?? ""]);
    else if (options.has(name) && options.get(name) !== token.value) {
      const both = [options.get(name), token.value].map((each = "") => quote(each)).join(" and ");
      throw usageError(`--${name} is given twice, as ${both}`, "Keep one of them.");
    }
    options.set(name, token.value);
  }
  const game = takesGame ? operands.shift() : undefined;
  return new Arguments(syntax.name, { game, files: operands, options, lists, program });
}
