import { isInputError, plural } from "@games/core-text";
import { type Column, formatTable, STEP_COLUMNS, type StyledLine, toned } from "@games/core-text/explain";
import { isRules, rulesOf } from "../notation/arguments";
import { resultLines } from "../notation/format";
import { play } from "../notation/play";
import type { Sequence } from "../notation/sequence";
import type { Result } from "../rules/game";
import type { RuleOptions, Rules } from "../rules/readings";
import { type Alternative, alternatives } from "./alternatives";
import { explain, type Step } from "./steps";

type TableRow = Pick<Step, "where" | "what" | "points" | "total" | "lives">;

const COLUMNS: readonly Column<TableRow>[] = [
  ...STEP_COLUMNS,
  { title: "Lives", right: true, cell: (row: TableRow): string => String(row.lives) },
];

const ALTERNATIVE_COLUMNS: readonly Column<Alternative>[] = [
  { title: "Other reading", cell: ({ flag }: Alternative): string => flag },
  {
    title: "Total points",
    right: true,
    cell: ({ result }: Alternative): string => (isInputError(result) ? "too large" : String(result.points)),
  },
  {
    title: "Lives gained",
    right: true,
    cell: ({ result }: Alternative): string => (isInputError(result) ? "-" : String(result.livesGained)),
  },
];

/**
 * A table of the collisions, where the game ended, the other readings that would change the result, and the plain
 * answer. Other readings are listed only for options, because nothing tells which reading a `Rules` object follows.
 *
 * @throws InputError, before any line, if the score is too large.
 */
export function* formatExplanation(sequence: Sequence, given: Rules | RuleOptions = {}): Iterable<StyledLine> {
  const rules = rulesOf(given);
  const result = play(sequence, rules);
  let played = 0;
  yield* formatTable(COLUMNS, function* (): Iterable<TableRow> {
    yield { where: "start", what: "", points: 0, total: rules.points, lives: rules.lives };
    for (const step of explain(sequence, rules)) {
      played = step.index + 1;
      yield step;
    }
  });
  yield [];
  const unplayed = plural(sequence.length - played, "entity was", "entities were");
  yield [
    result.gameOver
      ? `The game ended at entity ${played} of ${sequence.length}; ${unplayed} left unplayed.`
      : `The file ended first: ${plural(played, "entity", "entities")} played, ${plural(result.lives, "life", "lives")} left.`,
  ];
  yield [];
  if (!isRules(given)) yield* otherReadings(sequence, given, result);
  for (const line of resultLines(result)) yield [toned("strong", line)];
}

function* otherReadings(sequence: Sequence, options: RuleOptions, result: Result): Iterable<StyledLine> {
  const others = alternatives(sequence, options).filter(
    ({ result: other }) =>
      isInputError(other) || other.points !== result.points || other.livesGained !== result.livesGained,
  );
  if (others.length > 0) yield* formatTable(ALTERNATIVE_COLUMNS, () => others);
  else yield ["No other reading of a rule would change this result."];
  yield [];
}
