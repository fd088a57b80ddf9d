import { InputError, type Lines, lineEndOf } from "@games/core-text";
import { formatJson, formatMatrix } from "../notation/format";
import { playsOf, refuseUnplayedLevels } from "../notation/parse";
import { type JsonItem, readItems, type WrittenInputs } from "../notation/parse-json";
import { type TextRange, Tokens } from "../notation/tokens";
import { isSameLevel, type Level, type RowName } from "../rules/level";
import type { Play } from "../rules/play";
import { applyReplacements, type Editor, type Replacement, retype } from "./editor";

const ROWS: readonly RowName[] = ["sky", "ground"];
const MAX_ADDED_TILES = 1_000_000;

/** Opens an input in the JSON forms. `first` is a cursor on its first item's line. */
export function openJson(text: string, first: Lines): Editor {
  const items = [...readItems(first.text, first.start)];
  if (items.length > 1) refuseUnplayedLevels(text, items);
  const played = items.filter((item) => item.inputs !== undefined);
  const last = items.at(-1) as JsonItem;
  const slice = ({ start, end }: TextRange): string => text.slice(start, end);

  const cellAt = (offset: number): TextRange => new Tokens(text, offset).insideQuotes();

  const changeRow = (offsets: readonly number[], before: string, after: string): Replacement[] => {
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
    const matrices = [...new Set(items.map(({ matrix }) => matrix))].filter(({ level }) => isSameLevel(level, before));
    if (matrices.length * (after.ground.length - before.ground.length) > MAX_ADDED_TILES) {
      throw new InputError("too-large", `an edit can add at most ${MAX_ADDED_TILES} tiles, over all copies of a level`);
    }
    const changes = matrices.flatMap(({ cells }) =>
      ROWS.flatMap((row) => changeRow(cells[row], before[row], after[row])),
    );
    return applyReplacements(text, changes);
  };

  const replacePlay = (index: number, inputs: string): string => {
    const typed = played[index]?.inputs as WrittenInputs;
    return applyReplacements(text, [{ ...typed, text: retype(slice(typed), inputs) }]);
  };

  /** A new item in the style of the last one. */
  const newItem = (play: Play): string => {
    const source = isSameLevel(last.matrix.level, play.level) ? (last.name ?? slice(last.source)) : undefined;
    if (last.form === "object" || last.form === "matrix") return formatJson(play, source).trimEnd();
    return `edaPlatform(${source ?? formatMatrix(play.level)}, "${play.inputs}")`;
  };

  const addPlay = (play: Play): string => {
    // An object or a bare matrix with no inputs is completed in its place.
    if (last.inputs === undefined && last.form !== "assignment") {
      const fields = `${slice(last.source)}, "inputs": "${play.inputs}"`;
      return applyReplacements(text, [
        { ...last.source, text: last.form === "object" ? fields : `{"level": ${fields}}` },
      ]);
    }
    // The new line goes under the last item and its comments, but above a closing code fence, which is blank here.
    const filled = first.text.trimEnd().length;
    const end = filled + text.slice(filled).search(/[\r\n]|$/);
    return applyReplacements(text, [{ start: end, end, text: lineEndOf(text) + newItem(play) }]);
  };

  return { plays: [...playsOf(items)], level: last.matrix.level, canEndOnPit: true, setLevel, replacePlay, addPlay };
}
