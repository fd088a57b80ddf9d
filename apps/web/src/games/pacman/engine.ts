import { attempt, InputError, isInputError, quote } from "@games/core-text";
import { createRules, formatResult, parseSequence, play } from "@games/pacman";
import { kata } from "@games/pacman/check";
import { alternatives } from "@games/pacman/explain";
import { generate } from "@games/pacman/generate";
import type { Analysis, Engine, Input, Replay } from "../../worker/engine";
import { EXAMPLES } from "./examples";
import { replayOf, type Scene } from "./scene";

function analyse({ text, options }: Input): Analysis<Scene> {
  const sequence = parseSequence(text);
  const rules = createRules(options);
  // A score that is too large leaves the input readable, so that the options that caused it can be changed.
  const result = attempt(() => play(sequence, rules));
  const others = alternatives(sequence, options);
  return {
    errors: isInputError(result) ? [result] : [],
    notes: sequence.headers.map(
      ({ line, text }) => new InputError("header", `note: skipped ${quote(text)} as a header line`, { line }),
    ),
    kata: kata({ rules: options }),
    output: (): string[] => (isInputError(result) ? [] : [formatResult(result)]),
    replay: (): Replay<Scene> => replayOf(sequence, isInputError(result) ? [] : sequence, rules, others),
    readingsThatFit: (output: string): string[] =>
      others
        .filter(({ reading, value }) => !kata({ rules: { ...options, [reading]: value } }).compare(text, output))
        .map(({ flag }) => flag),
  };
}

export const engine: Engine<Scene, never> = {
  id: "pacman",
  examples: EXAMPLES,
  analyse,
  checkOptions: createRules,
  generate: (seed: number): string => generate({ seed }),
};
