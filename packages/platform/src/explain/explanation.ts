import { plural } from "@games/core-text";
import { formatTable, STEP_COLUMNS, type StyledLine, toned } from "@games/core-text/explain";
import { play } from "../notation/answer";
import { toPlay } from "../notation/arguments";
import { resultSentence } from "../notation/format";
import type { Play } from "../rules/play";
import { explain } from "./steps";

/**
 * The level, a table of the moves, and the plain answer.
 *
 * @throws InputError, before any line, if the inputs run out.
 */
export function* formatExplanation(given: Play): Iterable<StyledLine> {
  const result = play(given);
  const { level, inputs } = toPlay(given);
  yield [toned("prize", level.sky.trimEnd())];
  yield [level.ground];
  yield [];
  // The table has a line for each move that is played, and one for its heading.
  let unplayed = inputs.length + 1;
  for (const line of formatTable(STEP_COLUMNS, () => explain(given))) {
    unplayed--;
    yield line;
  }
  yield [];
  if (unplayed > 0) yield [toned("dim", `${plural(unplayed, "input")} after the end: not played.`)];
  yield [toned("strong", resultSentence(result))];
}
