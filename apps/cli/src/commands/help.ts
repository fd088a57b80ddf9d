import type { Option } from "../arguments/arguments";
import { usagesOf } from "../games/choose";
import { GAMES } from "../games/list";
import { type Command, READS_STDIN } from "./command";
import { COMMANDS } from "./list";

export function table(rows: readonly (readonly [string, string])[]): string[] {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`);
}

/** Paragraphs of lines, with a blank line between them. Empty ones are left out. */
export function page(...paragraphs: (readonly string[])[]): string {
  const texts = paragraphs.filter((lines) => lines.length > 0).map((lines) => `${lines.join("\n")}\n`);
  return texts.join("\n");
}

export function optionList(title: string, options: readonly Option[] = []): string[] {
  const rows = table(options.map(({ name, value = "", about }) => [`--${name} ${value}`.trim(), about]));
  return rows.length > 0 ? [title, ...rows] : [];
}

function exampleList(examples: readonly string[]): string[] {
  return [examples.length > 1 ? "Examples:" : "Example:", ...examples.map((example) => `  games ${example}`)];
}

/** The text of `games --help`. */
export function overview(): string {
  return page(
    ["Exact answers for programming katas, and a checker for your own solution."],
    ["Usage: games COMMAND [OPTIONS]"],
    table(COMMANDS.map(({ name, operands, about }) => [`${name} ${operands}`, about])),
    [READS_STDIN, "For a command's options: games COMMAND --help. For the version: games --version."],
    exampleList(GAMES.flatMap(({ answer }) => answer.examples?.[0] ?? [])),
  );
}

/** The text of `games COMMAND --help`. */
export function manual({ name, operands, about, options, notes = [], examples = [] }: Command): string {
  const games = usagesOf(name);
  const gameNames = games.length > 0 ? [`GAME is one of: ${games.map((game) => game.name).join(", ")}.`] : [];
  return page(
    [`${about}.`],
    [`Usage: games ${name} ${operands} [OPTIONS]`, ...gameNames, ...notes],
    optionList("Options:", options),
    ...games.map((game) => optionList(`Options for ${game.name}:`, game.options)),
    exampleList([...games.flatMap((game) => game.examples ?? []), ...examples]),
  );
}
