import { type ListedMistake, type Mistake, onePerVariant } from "@games/core-text/check";
import type { Leg } from "../rules/leg";
import type { Action, Participant } from "../rules/participant";
import type { Visit } from "../rules/visits";
import {
  eachAlone,
  followsFall,
  withOneMoreRider,
  withoutLapAfterFall,
  withoutLeadingSpaces,
  withoutTraps,
} from "./avoid";
import type { Part } from "./parts";
import type { TopicId } from "./topics";
import type { Variant } from "./variant";

type KnownMistake = ListedMistake<Variant, TopicId, Part>;

const CONTEST = "The contest's own solution has this fault too, so an online judge may not test it.";
const FALL_FIRST = "The fall comes first, and the lap starts where it lands.";

/** A variant that changes the visits of some kinds of leg. */
function changing(kinds: readonly Leg["kind"][], change: (cells: Visit[], leg: Leg) => Visit[]): Variant {
  return { visits: (cells, leg) => (kinds.includes(leg.kind) ? change(cells, leg) : cells) };
}

const scoredOneMore = (cells: Visit[]): Visit[] => cells.map((cell) => ({ ...cell, points: cell.points + 1 }));
const notScored = (cells: Visit[]): Visit[] => cells.map((cell) => ({ ...cell, points: 0 }));
const drawnToTheLeft = (cells: Visit[]): Visit[] => cells.map((cell) => ({ ...cell, column: cell.column - 1 }));

const swappedWithActionCell = (cells: Visit[]): Visit[] => [
  ...drawnToTheLeft(cells),
  { ...(cells.at(-1) as Visit), glyph: "_", points: 0 },
];

function drawnOnActionCell(cells: Visit[], { kind, column, row }: Leg): Visit[] {
  const actionCell = { column: column - 1, row: kind === "ramp_down" ? row + 1 : row };
  return [{ ...(cells[0] as Visit), ...actionCell, points: 0 }, ...cells];
}

function rampsEarly(topic: TopicId, kinds: readonly Leg["kind"][]): KnownMistake {
  const hint = "A ramp is begun a column early. The action's cell is ridden; the ramp starts in the next column.";
  const variants = [drawnOnActionCell, drawnToTheLeft, swappedWithActionCell].map((change) => changing(kinds, change));
  return { id: "ramp-a-column-early", topic, hint, variants };
}

function withEarlyJumps({ name, actions }: Participant): Participant {
  const early = (action: Action): Action =>
    action.kind === "jump" ? { ...action, column: action.column - 1 } : action;
  return { name, actions: actions.map(early) };
}

const ALL_ROWS_ALIKE: Variant = {
  visits: (cells: Visit[]): Visit[] => cells.map((cell) => ({ ...cell, row: 0 })),
  rows: (rows: string[]): string[] => rows.map(() => rows.at(-1) as string),
};

const PRINTING_MISTAKES: readonly KnownMistake[] = [
  {
    id: "rows-are-one-list",
    topic: "format",
    checkpoint: "blank-cells",
    part: "drawing",
    hint: 'All rows of the drawing are the same, as when they are one list: [[" "] * width] * height. Make a new list for each row.',
    variants: [ALL_ROWS_ALIKE],
  },
  {
    id: "blank-rows-dropped",
    topic: "format",
    hint: "The drawing's blank rows are left out. Print every row, even one that holds only spaces.",
    variants: [{ rows: (rows) => rows.filter((row) => row.trim() !== "") }],
  },
  {
    id: "top-row-missing",
    topic: "format",
    hint: "The drawing's top row is missing. It has as many rows as the map.",
    variants: [{ rows: (rows) => rows.slice(1) }],
  },
  {
    id: "lowest-row-missing",
    topic: "format",
    hint: "The drawing's lowest row is missing. It goes down to row 0.",
    variants: [{ rows: (rows) => rows.slice(0, -1) }],
  },
  ...[" ", ","].map(
    (separator): KnownMistake => ({
      id: "cells-separated",
      topic: "format",
      hint: `The drawing has "${separator}" between its cells. Join them with nothing in between.`,
      variants: [{ rows: (rows) => rows.map((row) => [...row].join(separator)) }],
    }),
  ),
  {
    id: "drawing-upside-down",
    topic: "format",
    checkpoint: "layout",
    part: "drawing",
    hint: "The drawing is upside down. Print the top row first, and row 0 last.",
    variants: [{ rows: (rows) => rows.toReversed() }],
  },
  {
    id: "terrain-drawn",
    topic: "format",
    checkpoint: "own-drawing",
    part: "drawing",
    hint: "The ride is drawn over the map. The drawing starts blank, and holds only the cells that the rider visits.",
    variants: [{ drawsOnMap: true }],
  },
  {
    id: "last-rider-missing",
    topic: "format",
    hint: "The last participant is missing. No Participant line follows them, so ride them when the input ends.",
    variants: [{ participants: (all) => all.slice(0, -1) }],
    avoid: withOneMoreRider,
  },
];

const RULE_MISTAKES: readonly KnownMistake[] = [
  {
    id: "rows-counted-from-1",
    topic: "ride",
    part: "score",
    hint: "Each cell is worth one point too many. The lowest row is row 0, and is worth nothing.",
    variants: [{ visits: scoredOneMore }],
  },
  {
    id: "one-point-too-many",
    topic: "ride",
    part: "score",
    hint: "Every score is 1 too high. It starts at 0.",
    variants: [changing(["finish"], scoredOneMore)],
  },
  {
    id: "finish-not-scored",
    topic: "finish",
    part: "score",
    hint: "The finish cell is not scored. It is visited like any other, so its height counts.",
    variants: [changing(["finish"], notScored)],
  },
  {
    id: "finish-not-drawn",
    topic: "finish",
    part: "drawing",
    hint: "The | is missing. The cell in which the rider reaches the last column is drawn with it.",
    variants: [" ", "_"].map((glyph) => changing(["finish"], (cells) => cells.map((cell) => ({ ...cell, glyph })))),
  },
  {
    id: "finish-on-every-row",
    topic: "finish",
    part: "drawing",
    hint: "The finish line is drawn on every row. Only the cell in which the rider arrives gets a |.",
    variants: [{ rows: (rows) => rows.map((row) => `${row.slice(0, -1)}|`) }],
  },
  {
    id: "jump-not-scored",
    topic: "jump",
    part: "score",
    hint: "A jump's dots are not scored. Each is worth its row.",
    variants: [changing(["jump"], notScored)],
  },
  {
    id: "jump-a-column-early",
    topic: "jump",
    hint: "A jump is begun a column early. The action's cell is ridden; the dots start in the next column.",
    variants: [changing(["jump"], drawnToTheLeft), { participants: (all) => all.map(withEarlyJumps) }],
  },
  rampsEarly("ramp-up", ["ramp_up"]),
  rampsEarly("ramp-down", ["ramp_down"]),
  rampsEarly("ramp-up", ["ramp_up", "ramp_down"]),
  {
    id: "fall-stopped-by-slash",
    topic: "fall",
    hint: "A fall is stopped by a slash. A rider falls through slashes, to the first _ or to row 0.",
    variants: [{ fallsOn: (row) => row.replace(/[/\\]/g, "_") }],
  },
  {
    id: "slash-overdrawn",
    topic: "ride",
    part: "drawing",
    hint: "A slash is overdrawn. Riding over a slash that this rider has already drawn leaves it there.",
    variants: [{ overdrawsSlashes: true }],
  },
  {
    id: "loop-start-not-scored",
    topic: "loop",
    part: "score",
    hint: "A loop's start cell is scored only once. The lap visits it, and then the ride visits it again.",
    variants: [changing(["loop"], (cells) => [...notScored(cells.slice(0, 1)), ...cells.slice(1)])],
  },
  {
    id: "no-fall-before-loop",
    topic: "loop",
    hint: `A rider who drops onto a loop's floor rides no lap. ${FALL_FIRST}`,
    variants: [{ visits: (cells, leg, previous) => (followsFall(leg, previous) ? [] : cells) }],
  },
];

/** What such a program prints depends on how it is written, so these are known by what triggers them. */
const UNPREDICTABLE_MISTAKES: readonly KnownMistake[] = [
  {
    id: "wrong-after-another-rider",
    topic: "format",
    checkpoint: "own-drawing",
    hint: "Each participant is right alone, but not with others. Look for something that is left over from the one before, such as the drawing, the score or the position, and keep them in order.",
    avoid: eachAlone,
  },
  {
    id: "rows-stripped",
    topic: "format",
    checkpoint: "map-read",
    hint: "The program is right only if no row of the map starts with a space. Do not strip or trim the rows: their spaces are cells.",
    avoid: withoutLeadingSpaces,
  },
  {
    id: "no-fall-before-loop",
    topic: "loop",
    hint: `A lap goes wrong if the rider drops onto the loop's floor in that very column. ${FALL_FIRST} ${CONTEST}`,
    avoid: withoutLapAfterFall,
  },
  {
    id: "strays-off-loop",
    topic: "loop",
    hint: `A lap goes wrong if other track lies just below the loop's upper left side. It turns there only onto \\. ${CONTEST}`,
    avoid: withoutTraps,
  },
];

export const MISTAKES: readonly Mistake<Variant>[] = [
  ...PRINTING_MISTAKES,
  ...RULE_MISTAKES,
  ...UNPREDICTABLE_MISTAKES,
].flatMap(onePerVariant);
