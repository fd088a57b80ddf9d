import { BLANKS, badArgument, InputError, isRecord } from "@games/core-text";
import { assertParticipant, checkedActions } from "../notation/arguments";
import { formatAction } from "../notation/format";
import { cleanName, namesEndInCounts } from "../notation/parse";
import type { Action, Participant, Written } from "../rules/participant";
import { type EditableRace, openRace } from "./editable-race";

// Each of these throws an InputError for the first fault in the text. One that takes `participant`, an index into the
// race's participants, throws `bad-option` if there is no such participant.

/** The race with a participant's action at one column added, replaced, or removed if `action` is undefined. */
export function setAction(
  text: string,
  participant: number,
  column: number,
  action: Pick<Action, "kind" | "length"> | undefined,
): string {
  const race = openRace(text);
  const { participants, lines, lineEnd } = race;
  const owner = participantAt(race, participant);
  if (!Number.isInteger(column)) throw badArgument("column", "a whole number", column);
  if (action !== undefined && !isRecord(action)) throw badArgument("action", "an object, or undefined", action);
  const old = owner.actions.find((each) => each.column === column);
  const added = action === undefined ? [] : [{ ...action, column }];
  const actions = [...owner.actions.filter((each) => each !== old), ...added];
  updateCounts(race, participants.with(participant, { ...owner, actions }));

  const neighbour = old ?? owner.actions.findLast((each) => each.column < column) ?? owner;
  const index = lineIndex(neighbour);
  const indent = lines[index]?.slice(0, neighbour.indent);
  const written = added.map((each) => `${indent}${formatAction(each)}${lineEnd}`);
  if (old === undefined) lines.splice(index + 1, 0, ...written);
  else lines.splice(index, 1, ...written);
  return lines.join("");
}

/** The race with one more participant, after the others. */
export function addParticipant(text: string, participant: Participant): string {
  const race = openRace(text);
  const { participants, rowLines, lines, lineEnd } = race;
  assertParticipant(participant);
  const name = checkedName(participant.name);
  const actions = checkedActions(participant.actions);
  // It goes straight under the race's last line, so that it stays inside a code fence.
  const last = participants.at(-1);
  const index = last === undefined ? (rowLines.at(-1) as number) : lineIndex(last.actions.at(-1) ?? last) + 1;
  lines.splice(index, 0, `Participant ${name}${lineEnd}`, actions.map((each) => formatAction(each) + lineEnd).join(""));
  updateCounts(race, [...participants, { name, actions, line: index + 1 }]);
  return lines.join("");
}

/** The race with a participant's name changed. */
export function renameParticipant(text: string, participant: number, name: string): string {
  const race = openRace(text);
  const { participants, lines } = race;
  const owner = participantAt(race, participant);
  const renamed = { ...owner, name: checkedName(name) };
  const line = lines[lineIndex(owner)] as string;
  const [, keyword, typed, ending] = HEADING_PARTS.exec(line) as string[];
  const count = hasCount(race, owner) ? /\s+\d+$/.exec(typed as string)?.[0] : "";
  lines[lineIndex(owner)] = `${keyword}${renamed.name}${count}${ending}`;
  const after = participants.with(participant, renamed);
  if (count === "" && namesEndInCounts(after)) writeCounts(race, after);
  return lines.join("");
}

const HEADING_PARTS = new RegExp(`^([${BLANKS}]*participant[${BLANKS}]+)(.*[^${BLANKS}\r\n])(.*)$`, "is");

/** The race without a participant and their actions. */
export function removeParticipant(text: string, participant: number): string {
  const race = openRace(text);
  const owner = participantAt(race, participant);
  updateCounts(race, race.participants.toSpliced(participant, 1));
  return race.lines.fill("", lineIndex(owner), lineIndex(owner.actions.at(-1) ?? owner) + 1).join("");
}

function participantAt({ participants }: EditableRace, index: number): Participant {
  if (!Number.isInteger(index)) throw badArgument("participant", "an index into the race's participants", index);
  const participant = participants[index];
  if (participant === undefined) throw new InputError("bad-option", `the race has no participant ${index + 1}`);
  return participant;
}

/** A caller's name for a participant, as it will be read back: on one line, with no blanks around it. */
function checkedName(name: string): string {
  if (typeof name !== "string") throw badArgument("name", "a string", name);
  return cleanName(cleanName(name).replace(OUTER_BLANKS, ""));
}

const OUTER_BLANKS = new RegExp(`^[${BLANKS}]+|[${BLANKS}]+$`, "g");

function lineIndex({ line }: Written): number {
  return (line as number) - 1;
}

/** Whether a participant's line has a count of actions after the name. */
function hasCount({ lines }: EditableRace, participant: Participant): boolean {
  const words = (text: string): number => text.trim().split(/\s+/).length;
  return words(lines[lineIndex(participant)] as string) > 1 + words(participant.name);
}

/** Keeps the counts of actions right. It also adds them if the number in each name would otherwise be read as one. */
function updateCounts(race: EditableRace, after: readonly Participant[]): void {
  const [first] = race.participants;
  if ((first !== undefined && hasCount(race, first)) || namesEndInCounts(after)) writeCounts(race, after);
}

function writeCounts(race: EditableRace, participants: readonly Participant[]): void {
  for (const participant of participants) {
    const index = lineIndex(participant);
    const place = hasCount(race, participant) ? /\s\d+(?=\s*$)/ : /(?<=\S)(?=\s*$)/;
    race.lines[index] = (race.lines[index] as string).replace(place, ` ${participant.actions.length}`);
  }
}
