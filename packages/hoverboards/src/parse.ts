import { InputError, type Lines, printable, quote, readLines, suggest } from "@games/core-text";
import { readMap } from "./parse-map";
import { Entrant, RecordedPlan } from "./plan";
import { ACTION_KINDS, type Participant, type Race } from "./race";
import { Records } from "./records";
import { keyword, NO_WORD, NUMBER, Words } from "./words";

/** How to read a race. */
export interface ParseOptions {
  /** Accept a map with no participant, as for solving. */
  readonly allowEmpty?: boolean;
}

const ACTION_FORM = "An action is written as in: Action 1 ramp_up, Action 5 ramp_down, Action 7 loop, Action 9 jump 3.";
const SHORTEST_ACTION = "Action 0 loop\n".length;
const KIND_WORDS = ACTION_KINDS.map(keyword);
const JUMP = ACTION_KINDS.indexOf("jump");
const [PARTICIPANT, ACTION, RAMP, UP, DOWN] = ["participant", "action", "ramp", "up", "down"].map(keyword);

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
  return { course, participants: more ? readParticipants(lines, words) : [], rowLines };
}

function readParticipants(lines: Lines, words: Words): Participant[] {
  const entrants: Entrant[] = [];
  const actions = new Records(Math.ceil(lines.text.length / SHORTEST_ACTION));
  for (let more = true; more; ) {
    const line = lines.number;
    const indent = words.start - lines.start;
    if (words.kind !== PARTICIPANT) throw notAParticipant(words);
    if (words.next() === NO_WORD)
      throw words.error("missing-word", "this participant has no name", "Write: Participant Ada");
    const name = printable(words.rest().replace(/\s+/g, " "));
    const first = actions.length;
    for (more = words.nextLine(); more && words.kind === ACTION; more = words.nextLine())
      readAction(lines, words, actions);
    entrants.push(new Entrant(name, line, indent, new RecordedPlan(actions, first)));
  }
  if (namesEndInCounts(entrants))
    for (const each of entrants) each.name = each.name.slice(0, each.name.lastIndexOf(" "));
  return entrants;
}

function notAParticipant(words: Words): InputError {
  const word = words.word();
  if (words.kind === ACTION) {
    const hint = "Above it, add a line such as: Participant Ada";
    return words.error("no-participant", "this action comes before any participant", hint);
  }
  if (/^\d/.test(word)) return words.error("missing-word", "this line does not start with Action", ACTION_FORM);
  return words.error("unknown-word", `unknown word ${quote(word)}`, suggest(word, ["Participant", "Action"]));
}

function readAction(lines: Lines, words: Words, actions: Records): void {
  const indent = words.start - lines.start;
  const column = readNumber(words, "the action's column");
  const kind = readKind(words);
  const length = kind === JUMP ? readNumber(words, "the jump's length") : 0;
  if (words.next() !== NO_WORD)
    throw words.error("extra-word", `unexpected ${quote(words.word())} after the action`, ACTION_FORM);
  actions.add(kind, column, length, lines.number, indent);
}

function readNumber(words: Words, what: string): number {
  if (words.next() === NUMBER) return words.number();
  if (words.kind === NO_WORD) throw words.error("missing-word", `${what} is missing`, ACTION_FORM);
  throw words.error("bad-number", `${what} must be a whole number, not ${quote(words.word())}`, ACTION_FORM);
}

/** Returns an index into `ACTION_KINDS`. */
function readKind(words: Words): number {
  words.next();
  for (let index = 0; index < KIND_WORDS.length; index++) if (words.kind === KIND_WORDS[index]) return index;
  if (words.kind === NO_WORD) throw words.error("missing-word", "the action is missing after its column", ACTION_FORM);
  const { start, kind } = words;
  const typed = kind === RAMP ? words.rest() : words.word();
  words.next();
  if (kind === RAMP && words.kind === UP) return ACTION_KINDS.indexOf("ramp_up");
  if (kind === RAMP && words.kind === DOWN) return ACTION_KINDS.indexOf("ramp_down");
  throw words.error("unknown-word", `unknown action ${quote(typed)}`, suggest(typed, ACTION_KINDS), start);
}

/** Whether every name ends in its rider's count of actions, as the statement describes. Else a number is a name's own. */
export function namesEndInCounts(participants: readonly Participant[]): boolean {
  return participants.every((each) => each.name.endsWith(` ${Entrant.planOf(each).length}`));
}
