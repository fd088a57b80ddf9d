import { InputError, type Lines, printable, quote, readLines, suggest } from "@games/core-text";
import { readMap } from "./parse-map";
import type { Action, Participant, Race } from "./race";
import { Words } from "./words";

/** How to read a race. */
export interface ParseOptions {
  /** Accept a map with no participant, as for solving. */
  readonly allowEmpty?: boolean;
}

const ACTION_FORM = "An action is written as in: Action 1 ramp_up, Action 5 ramp_down, Action 7 loop, Action 9 jump 3.";
const KINDS: readonly string[] = ["ramp_up", "ramp_down", "loop", "jump"];

/**
 * Reads a map and its participants. Whether their plans are legal is for `ride` to say.
 *
 * @throws InputError for the first fault in the text.
 */
export function parseRace(text: string, { allowEmpty = false }: ParseOptions = {}): Race {
  const lines = readLines(text, "Expected the map's height, the map, and then each participant with their actions.");
  const words = new Words(lines);
  const { course, rowLines, more } = readMap(lines, words);
  if (!more && !allowEmpty) {
    throw new InputError("no-participant", "the map has no participant", {
      line: rowLines.at(-1),
      column: course.width + 1,
      hint: "Under the map, add a line such as: Participant Ada",
    });
  }
  return { course, participants: more ? withoutCounts(readParticipants(lines, words)) : [], rowLines };
}

function readParticipants(lines: Lines, words: Words): Participant[] {
  const participants: Participant[] = [];
  for (let more = true; more; ) {
    const line = lines.number;
    const indent = words.offset - lines.start;
    if (!words.accept("participant")) throw notAParticipant(words);
    if (words.atEnd()) throw words.error("missing-word", "this participant has no name", "Write: Participant Ada");
    const name = printable(words.rest().replace(/\s+/g, " "));
    const actions: Action[] = [];
    for (more = words.nextLine(); more; more = words.nextLine()) {
      const start = words.offset - lines.start;
      if (!words.accept("action")) break;
      actions.push(readAction(words, lines.number, start));
    }
    // The copy sheds the room that an array keeps for growing, which would dwarf a short plan.
    participants.push({ name, actions: actions.slice(), line, indent });
  }
  return participants;
}

function notAParticipant(words: Words): InputError {
  const word = words.peek();
  if (word.toLowerCase() === "action") {
    const hint = "Above it, add a line such as: Participant Ada";
    return words.error("no-participant", "this action comes before any participant", hint);
  }
  if (/^\d/.test(word)) return words.error("missing-word", "this line does not start with Action", ACTION_FORM);
  return words.error("unknown-word", `unknown word ${quote(word)}`, suggest(word, ["Participant", "Action"]));
}

function readAction(words: Words, line: number, indent: number): Action {
  const column = readNumber(words, "the action's column");
  const kind = readKind(words);
  const length = kind === "jump" ? readNumber(words, "the jump's length") : undefined;
  if (!words.atEnd())
    throw words.error("extra-word", `unexpected ${quote(words.peek())} after the action`, ACTION_FORM);
  return { kind, column, length, line, indent };
}

function readNumber(words: Words, what: string): number {
  const value = words.number();
  if (value >= 0) return value;
  if (words.atEnd()) throw words.error("missing-word", `${what} is missing`, ACTION_FORM);
  throw words.error("bad-number", `${what} must be a whole number, not ${quote(words.peek())}`, ACTION_FORM);
}

function readKind(words: Words): Action["kind"] {
  if (words.accept("jump")) return "jump";
  if (words.accept("ramp_up") || words.accept("ramp-up")) return "ramp_up";
  if (words.accept("loop")) return "loop";
  if (words.accept("ramp_down") || words.accept("ramp-down")) return "ramp_down";
  if (words.atEnd()) throw words.error("missing-word", "the action is missing after its column", ACTION_FORM);
  const { offset } = words;
  const isRamp = words.accept("ramp");
  if (isRamp && words.accept("up")) return "ramp_up";
  if (isRamp && words.accept("down")) return "ramp_down";
  words.offset = offset;
  const typed = isRamp ? words.rest() : words.peek();
  throw words.error("unknown-word", `unknown action ${quote(typed)}`, suggest(typed, KINDS));
}

/** Whether every name ends in its rider's count of actions, as the statement describes. Else a number is a name's own. */
export function namesEndInCounts(participants: readonly Participant[]): boolean {
  return participants.every(({ name, actions }) => name.endsWith(` ${actions.length}`));
}

function withoutCounts(participants: Participant[]): Participant[] {
  if (!namesEndInCounts(participants)) return participants;
  return participants.map((each) => ({ ...each, name: each.name.slice(0, each.name.lastIndexOf(" ")) }));
}
