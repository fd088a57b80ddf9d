import type { Experiment, Mistake } from "@games/core-text/check";
import { formatSequence } from "../notation/format";
import { DOT, type Entity, VULNERABLE_GHOST } from "../rules/entities";
import type { Result } from "../rules/game";
import type { Rules } from "../rules/readings";
import { type KnownMistake, knownMistakes } from "./mistakes";
import type { OutputReader, Totals } from "./output/totals";
import { topicOf } from "./topics";
import { predict, type Variant } from "./variant";
import { wrongValues } from "./wrong-values";

type Case = readonly Entity[];

/** What a diagnosis works with. */
export interface Setting {
  readonly rules: Rules;
  readonly read: OutputReader;
  /** Tiny cases that between them use every rule. Experiments are chosen from these. */
  readonly cases: readonly Case[];
}

const TINY_CASE = 2;
const MAX_EXPERIMENTS = 3;

/** Whether a result has exactly the totals that a program printed. It may have left out the lives gained. */
export function matches(result: Result | undefined, { points, livesGained }: Totals): boolean {
  if (result === undefined || result.points !== points?.value) return false;
  return livesGained === undefined || result.livesGained === livesGained.value;
}

/** Cases on which a mistake shows, and its rivals would print something else. Short ones need the fewest other rules. */
function chooseExperiments(
  mistake: KnownMistake,
  rivals: readonly KnownMistake[],
  cases: readonly Case[],
  rules: Rules,
): Case[] {
  const prints = (variants: readonly Variant[], entities: Case): string[] =>
    variants
      .map((variant) => predict(variant, entities, rules))
      .map((result) => `${result?.points} ${result?.livesGained}`);
  const differs = (others: readonly Variant[], entities: Case): boolean =>
    !prints(mistake.variants, entities).some((totals) => prints(others, entities).includes(totals));

  const showing = cases.filter((entities) => differs([{}], entities));
  const chosen = new Set<Case>();
  for (const { variants } of rivals) {
    const telling = [...chosen, ...showing, ...cases].find((entities) => differs(variants, entities));
    if (telling !== undefined) chosen.add(telling);
  }
  return [...new Set([...chosen, ...showing])].slice(0, MAX_EXPERIMENTS);
}

/** A program that gives no total for a case of one entity may not know that entity. */
function unknownEntity([entity, another]: Case, read: OutputReader): Mistake[] {
  if (entity === undefined || another !== undefined) return [];
  const topic = topicOf(entity);
  const predicts = (output: string | undefined): boolean => output === undefined || read(output).points === undefined;
  return [
    {
      id: "entity-not-handled",
      topic,
      hint: `The program gives no total once it meets ${entity.name}. Check how that name is spelt, and the code that handles it.`,
      experiments: [{ input: formatSequence([entity, DOT]), predicts }],
      control: (topic === "food" ? VULNERABLE_GHOST : DOT).name,
    },
  ];
}

/** The known mistakes that predict exactly what a program printed for a case, or that it printed no total. */
export function diagnose(entities: Case, output: string | undefined, { rules, read, cases }: Setting): Mistake[] {
  const totals = output === undefined ? {} : read(output);
  if (totals.points === undefined) return unknownEntity(entities, read);
  if (matches(predict({}, entities, rules), totals)) return [];
  // Printing the lives left must not hide another mistake, so from here on only wrong points are compared.
  const ignoresLives = totals.printsLivesLeft && totals.points.value !== predict({}, entities, rules)?.points;
  const fits = (result: Result | undefined, printed: Totals): boolean =>
    matches(result, ignoresLives ? { points: printed.points } : printed);

  const isTiny = entities.length <= TINY_CASE;
  const suspects = [...knownMistakes(rules), ...wrongValues(entities, rules, totals.points.value)]
    .filter(({ unpredictable }) => isTiny || !entities.some((entity) => entity === unpredictable))
    .map((mistake) => ({
      ...mistake,
      variants: mistake.variants.filter((variant) => fits(predict(variant, entities, rules), totals)),
    }))
    .filter(({ variants }) => variants.length > 0);

  const input = formatSequence(entities);
  const repeats = [...new Set(entities)].flatMap((entity) => [
    [entity, entity],
    [DOT, entity, DOT],
  ]);
  const others = [...cases, ...repeats]
    .sort((a, b) => a.length - b.length)
    .filter((other) => formatSequence(other) !== input);
  // Many mistakes fit a tiny case, and experiments sort them out. On a longer one, a rare mistake fits by chance.
  const common = suspects.filter(({ isRare }) => !isRare);
  return (!isTiny && common.length > 0 ? common : suspects).map((mistake) => {
    const { id, topic, hint, variants } = mistake;
    const usable = others.filter((other) => !other.some((entity) => entity === mistake.unpredictable));
    const rivals = suspects.filter((rival) => rival !== mistake);
    const experiments = chooseExperiments(mistake, rivals, usable, rules).map(
      (other): Experiment => ({
        input: formatSequence(other),
        predicts: (printed: string | undefined): boolean =>
          printed !== undefined && variants.some((variant) => fits(predict(variant, other, rules), read(printed))),
      }),
    );
    return { id, topic, hint, experiments };
  });
}
