import { printable } from "@games/core-text";
import type { Io } from "./io";

function posixWord(word: string): string {
  return /^([\w@%+=:,./-]+|\{\})$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

/**
 * Windows has two shells. Double quotes work in both, but do not stop PowerShell from expanding `$` and a backtick, or
 * cmd.exe from expanding `%NAME%`. A word with those gets the single quotes of PowerShell, the default shell.
 */
function windowsWord(word: string): string {
  // PowerShell drops a bare `--` when it calls the script that npm installs for a command.
  if (word !== "--" && /^[\w+:./\\-]+$/.test(word)) return word;
  if (/[$`"“”„]|%.*%/.test(word)) return `'${word.replace(/['‘’‚‛]/g, "$&$&")}'`;
  // A backslash would escape the closing quote, unless it is doubled.
  return `"${word.replace(/\\+$/, "$&$&")}"`;
}

/** A command line that the user can paste into the shell of their platform. */
export function shellCommand(words: readonly string[], platform: NodeJS.Platform): string {
  return words
    .map(printable)
    .map(platform === "win32" ? windowsWord : posixWord)
    .join(" ");
}

/**
 * A `games` command line, called as the user called this one. A handout's checker needs `node` before it, and so does a
 * clone's launcher on Windows.
 */
export function gamesCommand(words: readonly string[], { name, platform }: Pick<Io, "name" | "platform">): string {
  const needsNode = name.endsWith(".cjs") || (platform === "win32" && name !== "games");
  const launcher = needsNode ? ["node", name] : [name];
  return shellCommand([...launcher, ...words], platform);
}
