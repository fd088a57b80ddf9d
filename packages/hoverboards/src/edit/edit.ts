import { editableLines, InputError } from "@games/core-text";
import { formatAction } from "../notation/format";
import { namesEndInCounts, parseRace } from "../notation/parse";
import type { Place } from "../rules/course";
import type { Action, Participant, Race, Written } from "../rules/participant";

// Each edit changes only the lines that it must. None asks whether a plan is still legal: that is for `ride` to say.

/** What a cell of the map can hold. */
export type Terrain = "_" | "/" | "\\" | " ";

/**
 * The race with some cells of its map changed. Places off the map or on the finish line are passed over.
 *
 * @throws InputError for the first fault in the text.
 */
export function paintCells(text: string, places: Iterable<Place>, terrain: Terrain): string {
  const { course, rowLines, lines } = open(text);
  for (const { column, row } of places) {
    const index = (rowLines[course.height - 1 - row] ?? 0) - 1;
    const line = lines[index];
    if (line === undefined || column < 0 || column >= course.finish) continue;
    lines[index] = line.slice(0, column) + terrain + line.slice(column + 1);
  }
  return lines.join("");
}

/**
 * The race with a participant's action at one column added, replaced, or removed if `action` is undefined.
 *
 * @param participant - An index into the race's participants.
 * @throws InputError for the first fault in the text, or `bad-option` if there is no such participant.
 */
export function setAction(
  text: string,
  participant: number,
  column: number,
  action: Pick<Action, "kind" | "length"> | undefined,
): string {
  const draft = open(text);
  const { participants, lines, lineEnd } = draft;
  const rider = participants[participant];
  if (rider === undefined) throw new InputError("bad-option", `the race has no participant ${participant + 1}`);
  const old = rider.actions.find((each) => each.column === column);
  const added = action === undefined ? [] : [{ ...action, column }];
  const actions = [...rider.actions.filter((each) => each !== old), ...added];
  recount(draft, participants.with(participant, { ...rider, actions }));

  const neighbour = old ?? rider.actions.findLast((each) => each.column < column) ?? rider;
  const index = indexOf(neighbour);
  const indent = lines[index]?.slice(0, neighbour.indent);
  const written = added.map((each) => `${indent}${formatAction(each)}${lineEnd}`);
  if (old === undefined) lines.splice(index + 1, 0, ...written);
  else lines.splice(index, 1, ...written);
  return lines.join("");
}

/**
 * The race with one more participant, at its end.
 *
 * @throws InputError for the first fault in the text.
 */
export function addParticipant(text: string, participant: Participant): string {
  const draft = open(text);
  const { participants, lines, lineEnd } = draft;
  const line = lines.push(`Participant ${participant.name}${lineEnd}`);
  recount(draft, [...participants, { ...participant, line }]);
  return [...lines, ...participant.actions.map((action) => formatAction(action) + lineEnd)].join("");
}

/** A race with its text's lines, each of which has its end. */
interface Draft extends Race {
  readonly lines: string[];
  readonly lineEnd: string;
}

function open(text: string): Draft {
  return { ...parseRace(text, { allowEmpty: true }), ...editableLines(text) };
}

function indexOf({ line }: Written): number {
  return (line as number) - 1;
}

/** Keeps counts of actions true, and adds them where a name's own number would otherwise be taken for one. */
function recount({ participants: before, lines }: Draft, after: readonly Participant[]): void {
  const wordsIn = (line = ""): number => line.trim().split(/\s+/).length;
  const hasCount = (rider: Participant): boolean => wordsIn(lines[indexOf(rider)]) > 1 + wordsIn(rider.name);
  if (!before.slice(0, 1).some(hasCount) && !namesEndInCounts(after)) return;
  for (const rider of after) {
    const place = hasCount(rider) ? /\s\d+(?=\s*$)/ : /(?<=\S)(?=\s*$)/;
    lines[indexOf(rider)] = (lines[indexOf(rider)] as string).replace(place, ` ${rider.actions.length}`);
  }
}
