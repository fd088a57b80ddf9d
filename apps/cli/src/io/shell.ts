import { printable } from "@games/core-text";

function posixWord(word: string): string {
  return /^([\w@%+=:,./-]+|\{\})$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

/**
 * Windows has two shells. Double quotes work in both, but do not stop PowerShell from expanding `$` and a backtick, or
 * cmd.exe from expanding `%NAME%`. A word with those gets the single quotes of PowerShell, the default shell.
 */
function windowsWord(word: string): string {
  if (/^[\w+:./\\-]+$/.test(word)) return word;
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
