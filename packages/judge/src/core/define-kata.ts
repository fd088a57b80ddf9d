import { InputError, quote } from "@games/core-text";
import { type CompareOptions, compareText, type Difference, type Kata } from "@games/core-text/check";

/** A kata as its author writes it. It needs `answer`, and `examples` or `generate`; the rest has defaults. */
export type KataDefinition = { readonly [Key in keyof Kata]?: Kata[Key] | undefined } & Pick<Kata, "answer">;

const METHODS = [
  "cases",
  "compare",
  "shrink",
  "findAnswer",
  "mistakes",
  "predict",
  "locate",
  "describeReading",
  "adapt",
  "describeOutput",
] as const;
const SMALL_CASES = 20;

/**
 * Fills in what a kata leaves out. By default outputs are compared as text, a file is one case, and a failure shrinks
 * to a shorter example or generated case, because only those are known to be valid.
 *
 * @throws InputError `bad-kata`
 */
export function defineKata(definition: KataDefinition): Kata {
  checkDefinition(definition);
  const { title, examples = [], checkpoints, topics, readings, inputFile, functionNames } = definition;
  const answer = (input: string, reading?: string): string => asText("answer", definition.answer(input, reading));
  const generate = (seed: number, growth: number): string =>
    asText("generate", definition.generate ? definition.generate(seed, growth) : examples[seed % examples.length]);
  const compare = (input: string, output: string, options?: CompareOptions): Difference | undefined =>
    compareText(options?.expected ?? answer(input, options?.reading), output, options);
  function shrink(input: string): string[] {
    const small = Array.from({ length: SMALL_CASES }, (_, seed) => generate(seed, (seed / SMALL_CASES) ** 2));
    return [...examples, ...small].filter(({ length }) => length < input.length).sort((a, b) => a.length - b.length);
  }
  const own = METHODS.flatMap((name) => (definition[name] ? [[name, definition[name].bind(definition)]] : []));
  return {
    ...{ title, examples, checkpoints, topics, inputFile, functionNames, answer, generate, compare, shrink },
    readings: readings?.length ? readings : [""],
    cases: (text: string): string[] => [text],
    ...Object.fromEntries(own),
  };
}

function checkDefinition(definition: KataDefinition): void {
  if (typeof definition?.answer !== "function") refuse("the kata has no answer function");
  const { examples = [], readings = [], checkpoints = [], generate } = definition;
  for (const name of ["generate", ...METHODS] as const) {
    if (!["function", "undefined"].includes(typeof definition[name])) refuse(`the kata's ${name} must be a function`);
  }
  if (!isStrings(examples)) refuse("the kata's examples must be a list of strings, each a whole input");
  if (!isStrings(readings)) refuse("the kata's readings must be a list of strings");
  if (examples.length === 0 && generate === undefined) refuse("the kata has no examples and no generate function");
  if (!Array.isArray(checkpoints)) refuse("the kata's checkpoints must be a list");

  const earlier = new Set<string>();
  for (const { id, topic, title, cases, dependsOn = [] } of checkpoints) {
    if (!isStrings([id, topic, title]) || !isStrings(cases) || cases.length === 0 || !isStrings(dependsOn)) {
      refuse("each checkpoint needs an id, a topic, a title and a list of cases");
    }
    const unknown = dependsOn.find((other) => !earlier.has(other));
    if (unknown) refuse(`the checkpoint ${quote(id)} depends on ${quote(unknown)}, which does not come before it`);
    if (earlier.has(id)) refuse(`two checkpoints have the id ${quote(id)}`);
    earlier.add(id);
  }
}

/** A missing `return`, or an `async`, would otherwise make "undefined" or "[object Promise]" the right answer. */
function asText(name: string, value: unknown): string {
  if (["string", "number", "bigint", "boolean"].includes(typeof value)) return String(value);
  const kind = value instanceof Promise ? "a promise" : value == null ? String(value) : "an object";
  return refuse(`the kata's ${name} must return text, but returned ${kind}`);
}

function isStrings(value: unknown): value is readonly string[] {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}

function refuse(message: string): never {
  throw new InputError("bad-kata", message, {
    hint: "A kata is an object with answer(input), and with examples or generate(seed, growth).",
  });
}
