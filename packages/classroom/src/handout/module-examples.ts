import { InputError, isRecord } from "@games/core-text";
import type { CaseFiles, Kata } from "@games/core-text/check";
import { defineKata } from "@games/judge/core";

/** What a handout holds of a teacher's module: its examples, and how a program is given them. It holds no code. */
export interface ModuleExamples extends Pick<Kata, "title" | "input"> {
  readonly examples: readonly CaseFiles[];
  /** Whether the module may accept outputs that a comparison with these answers would not. */
  readonly acceptsOtherOutputs?: boolean;
}

export function moduleExamples(kata: Kata): ModuleExamples {
  const examples = kata.examples.map((input) => ({ input, answer: kata.answer(input) }));
  return { title: kata.title, input: kata.input, examples };
}

export function isModuleExamples(stored: unknown): stored is ModuleExamples {
  const isExample = (each: unknown): boolean =>
    isRecord(each) && typeof each.input === "string" && typeof each.answer === "string";
  return isRecord(stored) && Array.isArray(stored.examples) && stored.examples.every(isExample);
}

/** The kata that runs these examples, and no other case. */
export function examplesKata({ title, input, examples }: ModuleExamples): Kata {
  function find(text: string): CaseFiles {
    const found = examples.find(({ input }) => input === text || `${input}\n` === text);
    if (found !== undefined) return found;
    throw new InputError("bad-option", "this input is not one of the examples, so its answer is not known");
  }
  return defineKata({
    title,
    input,
    examples: examples.map(({ input }) => input),
    cases: (text: string): string[] => [find(text).input],
    answer: (input: string): string => find(input).answer,
  });
}
