import { attempt, InputError, isInputError, quote } from "@games/core-text";
import { createRules, formatResult, parseSequence, play, type RuleOptions } from "@games/pacman";
import { kata, readingsThatFit } from "@games/pacman/check";
import { alternatives, describeOptions } from "@games/pacman/explain";
import { generate } from "@games/pacman/generate";
import { expose } from "comlink";
import type { Analysis, Engine, FittingReading, Input, Timeline } from "../../worker/engine";
import { Service } from "../../worker/service";
import { EXAMPLES } from "./examples";
import { type Scene, timelineOf } from "./scene";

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
    ruleChanges: changesOf(options),
    kata: kata({ rules: options }),
    output: (): string[] => (isInputError(result) ? [] : [formatResult(result)]),
    timeline: (): Timeline<Scene> => timelineOf(sequence, isInputError(result) ? [] : sequence, rules, others),
    readingsThatFit: (output: string): FittingReading[] =>
      readingsThatFit(text, output, options).map((fitting) => ({ options: fitting, changes: changesOf(fitting) })),
  };
}

function changesOf(options: RuleOptions): string[] {
  return describeOptions(options).map(({ description }) => description);
}

const engine: Engine<Scene, never> = {
  id: "pacman",
  examples: EXAMPLES,
  analyse,
  checkOptions: createRules,
  generate: (seed: number): string => generate({ seed }),
};
expose(new Service(engine));
