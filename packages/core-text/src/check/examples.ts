import type { Kata } from "./kata";

/** A case and its answer, as the texts of two files. */
export interface CaseFiles {
  readonly input: string;
  readonly answer: string;
}

/** A text file ends in a line end, though a case need not. */
export function caseFiles(kata: Kata, input: string): CaseFiles {
  return { input: input.endsWith("\n") ? input : `${input}\n`, answer: kata.answer(input) };
}

/** An example as a section of a Markdown statement. `index` counts from 0. */
export function formatExample({ input, answer }: CaseFiles, index: number): string {
  return `## Example ${index + 1}\n\nInput:\n\n${codeBlock(input)}\n\nOutput:\n\n${codeBlock(answer)}\n`;
}

function codeBlock(text: string): string {
  let fence = "```";
  while (text.includes(fence)) fence += "`";
  return `${fence}text\n${text.replace(/[^\n]$/, "$&\n")}${fence}`;
}

/** A Markdown statement, and then the kata's examples. */
export function withExamples(statement: string, kata: Kata): string {
  return [statement, ...kata.examples.map((example) => caseFiles(kata, example)).map(formatExample)].join("\n");
}
