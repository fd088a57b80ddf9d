import { InputError, type Lines } from "@games/core-text";
import { formatJson, formatMatrix } from "../notation/format";
import { playsOf, refuseUnplayedLevels } from "../notation/parse";
import { type Entry, readEntries, type WrittenInputs } from "../notation/parse-json";
import { type Span, Tokens } from "../notation/tokens";
import { isSameLevel, type Level, type Row } from "../rules/level";
import type { Play } from "../rules/play";
import { applyChanges, type Change, type Draft, retype } from "./draft";

const ROWS: readonly Row[] = ["sky", "ground"];
const MAX_ADDED_TILES = 1_000_000;

/** Opens an input in the JSON forms. `first` is a cursor on its first entry's line. */
export function openJson(text: string, first: Lines): Draft {
  const entries = [...readEntries(first.text, first.start)];
  if (entries.length > 1) refuseUnplayedLevels(text, entries);
  const played = entries.filter((entry) => entry.inputs !== undefined);
  const last = entries.at(-1) as Entry;
  const slice = ({ start, end }: Span): string => text.slice(start, end);

  const cellAt = (offset: number): Span => new Tokens(text, offset).insideQuotes();

  const changeRow = (offsets: readonly number[], before: string, after: string): Change[] => {
    const kept = offsets.slice(0, after.length);
    const changes = kept.flatMap((offset, tile) =>
      after[tile] === before[tile] ? [] : [{ ...cellAt(offset), text: after.charAt(tile) }],
    );
    // Cells come or go after the last one that is kept. New ones have the quotes and the spacing of the first.
    const endOf = (row: readonly number[]): number => cellAt(row.at(-1) as number).end + 1;
    const first = cellAt(offsets[0] as number);
    const [open, close] = [text[first.start - 1], text[first.end]];
    const comma = text[(offsets[1] as number) - 1] === "," ? "," : ", ";
    const added = Array.from(after.slice(before.length), (cell) => comma + open + cell + close);
    return [...changes, { start: endOf(kept), end: endOf(offsets), text: added.join("") }];
  };

  const setLevel = (before: Level, after: Level): string => {
    const matrices = [...new Set(entries.map(({ matrix }) => matrix))].filter(({ level }) =>
      isSameLevel(level, before),
    );
    if (matrices.length * (after.ground.length - before.ground.length) > MAX_ADDED_TILES) {
      throw new InputError("too-large", `an edit can add at most ${MAX_ADDED_TILES} tiles, over all copies of a level`);
    }
    const changes = matrices.flatMap(({ cells }) =>
      ROWS.flatMap((row) => changeRow(cells[row], before[row], after[row])),
    );
    return applyChanges(text, changes);
  };

  const replacePlay = (index: number, inputs: string): string => {
    const typed = played[index]?.inputs as WrittenInputs;
    return applyChanges(text, [{ ...typed, text: retype(slice(typed), inputs) }]);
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

  return { plays: [...playsOf(entries)], level: last.matrix.level, canEndOnPit: true, setLevel, replacePlay, addPlay };
}
