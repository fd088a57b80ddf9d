import type { Kata } from "@games/core-text/check";
import { MAX_SEED, Random } from "@games/core-text/random";

const RANDOM_CASES = 30;
const RANDOM_HINT = "This case is random: it can use any of the rules together.\n";

/** A case that solvers do not see. */
export interface SecretCase {
  /** Its group and its name, such as `03-jump/02-jump-over-pit`. A judge runs cases in the order of these texts. */
  readonly path: string;
  readonly input: string;
  readonly hint: string;
}

interface CaseGroup {
  readonly name: string;
  readonly cases: { readonly name: string; readonly input: string; readonly hint: string }[];
}

/**
 * The checkpoints' cases that are not in `taken`, grouped by topic. A judge looks at the whole answer, so a case that
 * several checkpoints share goes with the last and hardest of them, and its hint names them all.
 */
function topicGroups({ checkpoints = [], topics = {} }: Kata, taken: Set<string>): CaseGroup[] {
  const cases = checkpoints
    .toReversed()
    .flatMap(({ id, topic, cases }) => cases.toReversed().map((input) => ({ name: id, topic, input })))
    .filter(({ input }) => isNew(input, taken))
    .reverse();
  const tested = (input: string): string[] =>
    checkpoints.filter(({ cases }) => cases.includes(input)).map(({ title }) => title);
  return Object.entries(topics).map(([id, { rule }]) => ({
    name: id,
    cases: cases
      .filter(({ topic }) => topic === id)
      .map((each) => ({ ...each, hint: `This case tests: ${tested(each.input).join("; ")}.\n${rule()}\n` })),
  }));
}

/** Random cases from small to large, none of them in `taken`. Their names do not depend on the seed. */
function randomGroup(kata: Kata, seed: number, taken: Set<string>): CaseGroup {
  const random = new Random(seed);
  const cases: CaseGroup["cases"] = [];
  while (cases.length < RANDOM_CASES) {
    const input = kata.generate(random.int(0, MAX_SEED), cases.length / (RANDOM_CASES - 1));
    if (isNew(input, taken)) cases.push({ name: "random", input, hint: RANDOM_HINT });
  }
  return { name: "mixed", cases };
}

/** Whether an input is not yet in `taken`, to which it is then added. Kattis warns about equal inputs. */
function isNew(input: string, taken: Set<string>): boolean {
  const key = input.trimEnd();
  if (taken.has(key)) return false;
  taken.add(key);
  return true;
}

function numbered(name: string, index: number): string {
  return `${String(index + 1).padStart(2, "0")}-${name}`;
}

/** The secret cases: the checkpoints topic by topic, and then random cases, which the seed chooses. */
export function secretCases(kata: Kata, seed: number): SecretCase[] {
  const taken = new Set(kata.examples.map((example) => example.trimEnd()));
  const groups = topicGroups(kata, taken).filter(({ cases }) => cases.length > 0);
  return [...groups, randomGroup(kata, seed, taken)].flatMap((group, groupIndex) =>
    group.cases.map(({ name, input, hint }, index) => ({
      path: `${numbered(group.name, groupIndex)}/${numbered(name, index)}`,
      input,
      hint,
    })),
  );
}
