import { attempt, isInputError } from "@games/core-text";
import { withoutIdeLines } from "@games/core-text/check";
import { allReadings } from "../explain/readings";
import { createRules } from "../notation/arguments";
import { parseSequence } from "../notation/parse";
import { play } from "../notation/play";
import type { Entity } from "../rules/entities";
import type { Result } from "../rules/game";
import type { RuleOptions } from "../rules/readings";
import { readAlone } from "./output/reader";

/** The result under each of the 36 readings, but for those under which the score grows too large. */
function playAll(entities: readonly Entity[], start: RuleOptions): { options: RuleOptions; result: Result }[] {
  const { points, lives } = createRules(start);
  return allReadings().flatMap((options) => {
    const result = attempt(() => play(entities, createRules({ ...options, points, lives })));
    return isInputError(result) ? [] : [{ options, result }];
  });
}

/**
 * The readings under which an output is right for an input. The points alone are enough. Each reading names only the
 * options that it needs to change from the default, so `[{}]` means that the default fits, and `[]` that none does.
 *
 * @param start - The starting points and lives. Its other options are ignored.
 * @throws InputError for the first fault in the input.
 */
export function findReadings(input: string, output: string, start: RuleOptions = {}): RuleOptions[] {
  const played = playAll([...parseSequence(input)], start);
  const { points, livesGained } = readAlone(withoutIdeLines(output));
  const fitting = played
    .filter(
      ({ result }) =>
        result.points === points?.value && result.livesGained === (livesGained?.value ?? result.livesGained),
    )
    .map(({ options }) => options);
  const includes = (options: RuleOptions, fewer: RuleOptions): boolean =>
    Object.entries(fewer).every(([name, value]) => options[name as keyof RuleOptions] === value);
  return fitting.filter((options) => !fitting.some((other) => other !== options && includes(options, other)));
}

/** Like `findReadings`, for someone who has chosen a start. That start is tried only if nothing fits the default one. */
export function readingsThatFit(input: string, output: string, { points, lives }: RuleOptions): RuleOptions[] {
  const withDefaultStart = findReadings(input, output);
  if (withDefaultStart.length > 0 || (points === undefined && lives === undefined)) return withDefaultStart;
  return findReadings(input, output, { points, lives }).map((reading) => ({ ...reading, points, lives }));
}
