import { InputError } from "@games/core-text";
import type { Kata } from "@games/core-text/check";
import { generate } from "../generate/generate";
import { answer, play } from "../notation/answer";
import { formatJson, formatMatrix } from "../notation/format";
import { parsePlays } from "../notation/parse";
import type { Level } from "../rules/level";
import { playOf, tenTiles } from "./case";
import { checkpoints } from "./checkpoints";
import { claimOf, compare, findAnswer } from "./compare";
import { locate } from "./locate";
import { mistakes } from "./mistakes";
import { shrink } from "./shrink";
import { TOPICS } from "./topics";
import { predict, type Variant } from "./variant";

const EXAMPLES = ["JFUJFUJUFF", "JFFJUJJUFF", "FFFFJJUJJJ"].map((inputs) =>
  formatJson(tenTiles(" ° %  ° °", "_!__ __ __", inputs)),
);
const MAX_TILES = 1_000_000;

/** Platform, as the judge sees it. A case is one line of JSON: `{"level": …, "inputs": …}`. */
export function kata(): Kata {
  return {
    title: "Platform",
    examples: EXAMPLES,
    checkpoints: checkpoints(),
    topics: TOPICS,
    generate: (seed: number): string => generate({ seed }),
    cases,
    *shrink(input: string): Iterable<string> {
      for (const smaller of shrink(playOf(input))) yield formatJson(smaller);
    },
    answer,
    compare,
    readings: [],
    input: { functionNames: ["edaPlatform", "eda_platform"] },
    output: { findAnswer },
    diagnostics: {
      mistakes(wrong) {
        const scoreIn = (text: string): number => claimOf(text.split("\n")[0]).score ?? Number.NaN;
        return mistakes(
          wrong && { play: playOf(wrong.input), excess: scoreIn(wrong.output) - scoreIn(wrong.expected) },
        );
      },
      predict: (input, variants) => predict([...parsePlays(input)], variants),
      differ: (input, one, expected, part) => compare(input, one, { expected, part }) !== undefined,
      locate,
    },
  } satisfies Kata<Variant, string>;
}

/** Each level is written once, and its cases share that text. So many plays on a long level take linear time and memory. */
function cases(text: string): string[] {
  const matrices = new Map<Level, string>();
  return Array.from(parsePlays(text), (each) => {
    // This refuses inputs that run out, since they have no answer.
    play(each);
    const matrix = matrices.get(each.level) ?? matrixForProgram(each.level);
    matrices.set(each.level, matrix);
    return formatJson(each, matrix);
  });
}

function matrixForProgram(level: Level): string {
  if (level.ground.length <= MAX_TILES) return formatMatrix(level);
  throw new InputError("too-large", `a program is checked on levels of up to ${MAX_TILES} tiles`);
}
