import { caseFiles, type Handout, type Kata, type Starter, withExamples } from "@games/core-text/check";
import { LANGUAGES } from "@games/judge/languages";
import type { Materials } from "../export/package-files";

/** The starter in a language. Its usual name or an extension will do as well as its id: `C++`, `py`. */
export function findStarter({ starters }: Handout, typed: string): Starter | undefined {
  const word = typed.toLowerCase();
  const language = LANGUAGES.find(
    ({ name, extensions }) => name.toLowerCase() === word || extensions.includes(`.${word}`),
  );
  return Object.entries(starters).find(([id]) => id === word || id === language?.id)?.[1];
}

/** The arguments of the `games` command that checks a solution by the handout's statement, as `games grade` does. */
export function checkWords(game: string, kata: Kata, source: string): string[] {
  const strict = kata.readings.length > 1 ? ["--strict"] : [];
  return ["check", game, source.replace(/^-/, "./-"), ...strict, "--watch"];
}

function instructions(file: string, command: string): string {
  return `## Your solution

Write it in \`${file}\`, where the comment says TODO. The examples above are also in the folder \`examples\`: each \`.in\`
file is an input, and the \`.ans\` file beside it is its output.

Run this command in this folder. It checks your solution every time that you save it, and says which rule to work on next.

\`\`\`sh
${command}
\`\`\`

The checker is in a hidden folder here, so keep this folder whole if you copy it. It needs [Node.js](https://nodejs.org)
20.19 or later, and your language's own compiler or interpreter. Press Ctrl-C to stop it.
`;
}

/**
 * The statement, the starter and the examples, by their paths in the handout.
 *
 * @param command - The command line that checks the starter, from inside the handout.
 */
export function handoutFiles({ handout, kata }: Materials, starter: Starter, command: string): Map<string, string> {
  const files = new Map([
    [starter.file, starter.source],
    ["README.md", `${withExamples(handout.statement, kata)}\n${instructions(starter.file, command)}`],
  ]);
  for (const [index, example] of kata.examples.entries()) {
    const { input, answer } = caseFiles(kata, example);
    files.set(`examples/${index + 1}.in`, input).set(`examples/${index + 1}.ans`, answer);
  }
  return files;
}
