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

/** A Markdown statement, and then the kata's examples. */
export function withExamples(statement: string, kata: Kata): string {
  const block = (text: string): string => `\`\`\`text\n${text}\`\`\``;
  const sections = kata.examples.map((example, index) => {
    const { input, answer } = caseFiles(kata, example);
    return `## Example ${index + 1}\n\nInput:\n\n${block(input)}\n\nOutput:\n\n${block(answer)}\n`;
  });
  return [statement, ...sections].join("\n");
}
