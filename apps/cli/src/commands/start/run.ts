import { join } from "node:path";
import { printable, quote } from "@games/core-text";
import { caseFiles, withExamples } from "@games/core-text/check";
import { LANGUAGES, type Language } from "@games/judge/languages";
import type { Arguments } from "../../arguments/arguments";
import { chooseGame } from "../../games/choose";
import { FileWriter } from "../../io/file-writer";
import type { Io } from "../../io/io";
import { gamesCommand } from "../../io/shell";
import { OK } from "../../io/stop";

/** The language that `--language` names. Its usual name or an extension will do as well: `C++`, `py`. */
function chooseLanguage(args: Arguments): Language {
  const hint = `Choose one of: ${LANGUAGES.map(({ id }) => id).join(", ")}.`;
  const typed = args.text("language")?.toLowerCase();
  if (typed === undefined) throw args.error("start needs a language: --language NAME", hint);
  const language = LANGUAGES.find(
    ({ id, name, extensions }) => id === typed || name.toLowerCase() === typed || extensions.includes(`.${typed}`),
  );
  if (language === undefined) throw args.error(`there is no starter in ${quote(typed)}`, hint);
  return language;
}

function instructions(file: string, command: string): string {
  return `## Your solution

Write it in \`${file}\`, where the comment says TODO. The examples above are also in the folder \`examples\`: each \`.in\`
file is an input, and the \`.ans\` file beside it is its output.

Run this command in this folder. It checks your solution every time that you save it, and says which rule to work on next.

\`\`\`sh
${command}
\`\`\`
`;
}

export async function run(args: Arguments, io: Io): Promise<number> {
  const game = chooseGame(args, "start");
  const language = chooseLanguage(args);
  const folder = args.file() ?? game.name;
  if (folder === "") throw args.error("start needs a folder's name, and was given an empty one");
  const { handout, kata: createKata } = await game.start.load();
  const kata = createKata();
  const starter = handout.starters[language.id];

  // The statement allows one reading, and so does `games grade`.
  const strict = kata.readings.length > 1 ? ["--strict"] : [];
  const checkCommand = (name: string, source: string): string =>
    gamesCommand(["check", game.name, source.replace(/^-/, "./-"), ...strict, "--watch"], {
      name,
      platform: io.platform,
    });

  const readme = [
    withExamples(handout.statement, kata),
    instructions(starter.file, checkCommand("games", starter.file)),
  ];
  const files = new Map([
    [starter.file, starter.source],
    ["README.md", readme.join("\n")],
  ]);
  for (const [index, example] of kata.examples.entries()) {
    const { input, answer } = caseFiles(kata, example);
    files.set(`examples/${index + 1}.in`, input).set(`examples/${index + 1}.ans`, answer);
  }
  const writer = new FileWriter(io, args.flag("force"));
  writer.checkFolder(folder, files.keys());
  writer.write([...files].map(([name, content]) => ({ path: join(folder, name), content })));

  const [statement, source] = [join(folder, "README.md"), join(folder, starter.file)];
  io.stderr.write(`Read ${printable(statement)}, and write your solution in ${printable(source)}.\n`);
  io.stderr.write("To check it every time that you save:\n");
  io.stdout.write(`${checkCommand(io.name, source)}\n`);
  return OK;
}
