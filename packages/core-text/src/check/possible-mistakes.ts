import type { Kata, Sample } from "./kata";

/** The hints of the known mistakes that would print this wrong output. On one case, that can be chance. */
export function possibleMistakes(kata: Kata, { input, output }: Sample): string[] {
  const matches = (expected: string | undefined, part: string | undefined): boolean =>
    !!expected && kata.compare(input, output, { expected, part, ignoreTrailingSpace: true }) === undefined;
  const expected = kata.answer(input);
  const fitting = (kata.mistakes?.({ input, output, expected }) ?? []).filter(
    ({ variant, part }) =>
      variant !== undefined && matches(kata.predict?.(input, [variant]), part) && !matches(expected, part),
  );
  return [...new Set(fitting.map(({ hint }) => hint))];
}
