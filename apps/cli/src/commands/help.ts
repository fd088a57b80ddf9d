import { COMMANDS, type Command, type Option } from "./commands";

function columns(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}\n`).join("");
}

const STANDARD_INPUT = "With no FILE, or with -, it reads standard input.\n";

export function overview(): string {
  return [
    "Exact answers for three programming katas, and why they are right.\n",
    "Usage: games COMMAND [OPTIONS]\n",
    columns(COMMANDS.map(({ name, operands, about }) => [`${name} ${operands}`, about])),
    `${STANDARD_INPUT}For a command's options: games COMMAND --help. For the version: games --version.\n`,
    "Example:\n  games hoverboards examples/hoverboards.txt --explain\n",
  ].join("\n");
}

export function manual({ name, operands, about, games, options, examples }: Command): string {
  const owner = (option: Option): string => (games && option.only ? `Options for ${option.only}:` : "Options:");
  const section = (title: string): string => {
    const own = options.filter((option) => owner(option) === title);
    return `${title}\n${columns(own.map((option) => [`--${option.name} ${option.value ?? ""}`.trim(), option.about]))}`;
  };
  const notes = [
    operands.startsWith("GAME") ? `GAME is one of: ${games?.join(", ")}.\n` : "",
    operands.endsWith("[FILE]") && name !== "play" ? STANDARD_INPUT : "",
  ];
  return [
    `${about}.\n`,
    `Usage: games ${name} ${operands.replace(/( --|$)/, " [OPTIONS]$1")}\n${notes.join("")}`,
    ...[...new Set(options.map(owner))].map(section),
    `Example${examples.length > 1 ? "s" : ""}:\n${examples.map((example) => `  games ${example}\n`).join("")}`,
  ].join("\n");
}
