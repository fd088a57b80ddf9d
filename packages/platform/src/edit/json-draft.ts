import type { Lines } from "@games/core-text";
import { formatJson, formatMatrix } from "../notation/format";
import { playsOf, refuseUnplayedLevels } from "../notation/parse";
import { type Entry, readEntries, type WrittenInputs } from "../notation/parse-json";
import { type Span, Tokens } from "../notation/tokens";
import { isSameLevel, type Level, type Row } from "../rules/level";
import type { Play } from "../rules/play";
import { applyChanges, type Change, type Draft, retype } from "./draft";

/** Opens an input in the JSON forms. `first` is a cursor on its first entry's line. */
export function openJson(text: string, first: Lines): Draft {
  const entries = [...readEntries(first.text, first.start)];
  if (entries.length > 1) refuseUnplayedLevels(text, entries);
  const played = entries.filter((entry) => entry.inputs !== undefined);
  const last = entries.at(-1) as Entry;
  const slice = ({ start, end }: Span): string => text.slice(start, end);

  const setCell = (level: Level, row: Row, tile: number, cell: string): string => {
    const matrices = [...new Set(entries.map((entry) => entry.matrix))].filter((each) =>
      isSameLevel(each.level, level),
    );
    const cells = matrices.map((each) => new Tokens(text, each.cells[row][tile] as number).insideQuotes());
    return applyChanges(
      text,
      cells.map((span) => ({ ...span, text: cell })),
    );
  };

  const replacePlay = (index: number, play: Play): string => {
    const { matrix, source, inputs } = played[index] as Entry & { inputs: WrittenInputs };
    const changes: Change[] = [{ ...inputs, text: retype(slice(inputs), play.inputs) }];
    if (!isSameLevel(matrix.level, play.level)) changes.push({ ...source, text: formatMatrix(play.level) });
    return applyChanges(text, changes);
  };

  /** A new entry in the style of the last one. */
  const newEntry = (play: Play): string => {
    const source = isSameLevel(last.matrix.level, play.level) ? (last.name ?? slice(last.source)) : undefined;
    if (last.form === "object" || last.form === "matrix") return formatJson(play, source).trimEnd();
    return `edaPlatform(${source ?? formatMatrix(play.level)}, "${play.inputs}")`;
  };

  const addPlay = (play: Play): string => {
    // An object or a bare matrix with no inputs is completed in its place.
    if (last.inputs === undefined && last.form !== "assignment") {
      const fields = `${slice(last.source)}, "inputs": "${play.inputs}"`;
      return applyChanges(text, [{ ...last.source, text: last.form === "object" ? fields : `{"level": ${fields}}` }]);
    }
    // The new line goes under the last entry and its comments, but above a closing code fence, which is blank here.
    const filled = first.text.trimEnd().length;
    const end = filled + text.slice(filled).search(/[\r\n]|$/);
    const [lineEnd = "\n"] = /\r\n?|\n/.exec(text) ?? [];
    return applyChanges(text, [{ start: end, end, text: lineEnd + newEntry(play) }]);
  };

  return { plays: [...playsOf(entries)], level: last.matrix.level, canEndOnPit: true, setCell, replacePlay, addPlay };
}
