import { InputError, isRecord, quote } from "@games/core-text";
import { type Checkpoint, type CompareOptions, compareText, type Difference, type Kata } from "@games/core-text/check";

/** A kata as its author writes it. It needs `answer`, and `examples` or `generate`; the rest has defaults. */
export type KataDefinition = { readonly [Key in keyof Kata]?: Kata[Key] | undefined } & Pick<Kata, "answer">;

const CHECKPOINT_FIELDS: readonly string[] = [
  ...(["id", "topic", "title", "cases", "dependsOn", "hint", "caveat"] as const),
  ...(["fallbacks", "malformedCase", "earnedBy", "habit", "part", "inconclusive"] as const),
] satisfies (keyof Checkpoint)[];
/** How many generated cases a failure may shrink to. They are also the checkpoints of a kata that lists no case at all. */
const SMALL_CASES = 20;

/**
 * Fills in what a kata leaves out. By default outputs are compared as text, a file is one case, each example is a
 * checkpoint, and a failure shrinks to a shorter example or generated case, because only those are known to be valid.
 *
 * @throws InputError `bad-kata`
 */
export function defineKata(definition: KataDefinition): Kata {
  checkDefinition(definition);
  const { title, examples = [], checkpoints = [], topics, readings = [], asOnlineJudge } = definition;
  const listed = [...examples, ...checkpoints.flatMap(({ cases }) => cases)];
  const answer = (input: string, reading?: string): string => asText("answer", definition.answer(input, reading));
  const generate = (seed: number, growth: number): string =>
    asText("generate", definition.generate ? definition.generate(seed, growth) : listed[seed % listed.length]);
  const smallCases = (): string[] =>
    Array.from({ length: SMALL_CASES }, (_, seed) => generate(seed, (seed / SMALL_CASES) ** 2));

  function compare(input: string, output: string, options?: CompareOptions): Difference | undefined {
    return compareText(String(options?.expected ?? answer(input, options?.reading)), output, options);
  }
  function shrink(input: string): string[] {
    const shorter = asOnlineJudge ? [] : [...examples, ...smallCases()].filter(({ length }) => length < input.length);
    return shorter.sort((a, b) => a.length - b.length);
  }
  const byDefault = (): Checkpoint[] =>
    examples.length > 0 ? oneEach("example", examples) : oneEach("case", smallCases());
  return {
    ...{ title, examples, topics, generate, answer, readings, asOnlineJudge },
    checkpoints: checkpoints.length > 0 ? checkpoints : byDefault(),
    cases: definition.cases?.bind(definition) ?? ((text: string): string[] => [text]),
    shrink: definition.shrink?.bind(definition) ?? shrink,
    compare: definition.compare?.bind(definition) ?? compare,
    input: definition.input,
    output: definition.output,
    diagnostics: definition.diagnostics,
  };
}

/** A checkpoint for each case, so that one bug does not score 0. */
function oneEach(noun: string, inputs: readonly string[]): Checkpoint[] {
  return [...new Set(inputs)].map((input, index) => ({
    id: `${noun}-${index + 1}`,
    topic: `${noun}s`,
    title: `${noun} ${index + 1}`,
    cases: [input],
  }));
}

function checkDefinition(definition: KataDefinition): void {
  if (typeof definition?.answer !== "function") refuseKata("the kata has no answer function");
  const { examples = [], readings = [], checkpoints = [], generate } = definition;
  for (const name of ["generate", "cases", "compare", "shrink"] as const) {
    if (!["function", "undefined"].includes(typeof definition[name]))
      refuseKata(`the kata's ${name} must be a function`);
  }
  if (!isStrings(examples)) refuseKata("the kata's examples must be a list of strings, each a whole input");
  if (!Array.isArray(readings) || !isStrings(readings.map((reading) => reading?.name))) {
    refuseKata("the kata's readings must be a list of objects, each with a name");
  }
  if (!Array.isArray(checkpoints)) refuseKata("the kata's checkpoints must be a list");
  if (examples.length + checkpoints.length === 0 && generate === undefined) {
    refuseKata("the kata has no examples and no generate function");
  }

  const earlier = new Set<string>();
  for (const checkpoint of checkpoints) {
    checkCheckpoint(checkpoint, earlier);
    earlier.add(checkpoint.id);
  }
}

function checkCheckpoint(checkpoint: Checkpoint, earlier: ReadonlySet<string>): void {
  if (!isRecord(checkpoint)) refuseKata("each checkpoint must be an object");
  const { id, topic, title, cases, dependsOn = [] } = checkpoint;
  if (!isStrings([id, topic, title]) || !isStrings(cases) || cases.length === 0 || !isStrings(dependsOn)) {
    refuseKata("each checkpoint needs an id, a topic, a title and a list of cases");
  }
  const field = Object.keys(checkpoint).find((name) => !CHECKPOINT_FIELDS.includes(name));
  if (field !== undefined) {
    const hint = `A checkpoint's fields are ${CHECKPOINT_FIELDS.join(", ")}.`;
    refuseKata(`the checkpoint ${quote(id)} has an unknown field, ${quote(field)}`, hint);
  }
  const unknown = dependsOn.find((other) => !earlier.has(other));
  if (unknown) refuseKata(`the checkpoint ${quote(id)} depends on ${quote(unknown)}, which does not come before it`);
  if (earlier.has(id)) refuseKata(`two checkpoints have the id ${quote(id)}`);
}

/** A missing `return`, or an `async`, would otherwise make "undefined" or "[object Promise]" the right answer. */
function asText(name: string, value: unknown): string {
  if (["string", "number", "bigint", "boolean"].includes(typeof value)) return String(value);
  const kind = value instanceof Promise ? "a promise" : value == null ? String(value) : "an object";
  return refuseKata(`the kata's ${name} must return text, but returned ${kind}`);
}

function isStrings(value: unknown): value is readonly string[] {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}

export function refuseKata(
  message: string,
  hint = "A kata is an object with answer(input), and with examples or generate(seed, growth).",
): never {
  throw new InputError("bad-kata", message, { hint });
}
