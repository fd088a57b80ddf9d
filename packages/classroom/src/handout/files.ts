import { type CaseFiles, caseFiles, formatExample, type Handout, type Starter } from "@games/core-text/check";
import { LANGUAGES } from "@games/judge/languages";
import type { Materials } from "../export/package-files";
import type { Statement } from "../problem/statement";

/** A longer example is left out of the README. It is in the folder `examples`, like the others. */
const MAX_SHOWN_LENGTH = 10_000;

/** A handout's files, by their paths in it. */
type Files = Map<string, string | Uint8Array>;

/** The starter in a language. Its usual name or an extension will do as well as its id: `C++`, `py`. */
export function findStarter({ starters }: Handout, typed: string): Starter | undefined {
  const word = typed.toLowerCase();
  const language = LANGUAGES.find(
    ({ name, extensions }) => name.toLowerCase() === word || extensions.includes(`.${word}`),
  );
  return Object.entries(starters).find(([id]) => id === word || id === language?.id)?.[1];
}

/**
 * The statement, the examples and the starter of one of our games.
 *
 * @param command - The command line that checks the handout, from inside it.
 */
export function gameFiles({ handout, kata }: Materials, starter: Starter, command: string): Files {
  const examples = kata.examples.map((example) => caseFiles(kata, example));
  const task = `Write it in \`${starter.file}\`, where the comment says TODO.`;
  const effect =
    "It checks your solution every time that you save it, says which rule to work on next,\nand gives your score.";
  return withExampleFiles(handout.statement, examples, instructions(task, effect, command)).set(
    starter.file,
    starter.source,
  );
}

/** The statement and the examples of a teacher's own kata. */
export function ownKataFiles(
  title: string,
  statement: Statement,
  examples: readonly CaseFiles[],
  command: string,
): Files {
  const { markdown, file, files } = statement;
  const text = markdown ?? (file === undefined ? "" : `The statement is in [${file}](${file}).\n`);
  const titled = /^\s*# /.test(text) ? text : `# ${title}\n\n${text}`;
  const languages = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(LANGUAGES.map(({ name }) => name));
  const task = `Write it in this folder, in ${languages}.\nA program gets its input on standard input, and should print only the output, with no prompt.`;
  const effect =
    "It runs the examples every time that you save your solution.\nYour mark also depends on other cases, which are not here.";
  return new Map([...files, ...withExampleFiles(titled, examples, instructions(task, effect, command))]);
}

function withExampleFiles(statement: string, examples: readonly CaseFiles[], ending: string): Files {
  const shown = examples.map((example, index) =>
    example.input.length + example.answer.length <= MAX_SHOWN_LENGTH
      ? formatExample(example, index)
      : `## Example ${index + 1}\n\nThis one is long. See \`examples/${index + 1}.in\`.\n`,
  );
  const files: Files = new Map([["README.md", [statement, ...shown, ending].join("\n")]]);
  for (const [index, { input, answer }] of examples.entries()) {
    files.set(`examples/${index + 1}.in`, input).set(`examples/${index + 1}.ans`, answer);
  }
  return files;
}

function instructions(task: string, effect: string, command: string): string {
  return `## Your solution

${task}
The examples above are also in the folder \`examples\`: each \`.in\` file is an input, and the \`.ans\` file beside it is its output.

Run this command in this folder. ${effect}

\`\`\`sh
${command}
\`\`\`

Press Ctrl-C to stop it. The checker is in a hidden folder here, so keep this folder whole if you copy it. It needs
[Node.js](https://nodejs.org) 20.19 or later, and your language's own compiler or interpreter.
`;
}
