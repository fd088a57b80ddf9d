import {
  BLANKS,
  InputError,
  type Lines,
  optionsOf,
  type Position,
  printable,
  quote,
  readLines,
  suggest,
  type TextInput,
} from "@games/core-text";
import { ParsedParticipant } from "../fast/parsed-participant";
import type { Course } from "../rules/course";
import type { Participant } from "../rules/participant";
import { countRightWords } from "./action-grammar";
import { planOf } from "./arguments";
import { LineWords } from "./line-words";
import { ACTION_FORM, ActionReader, badAction } from "./parse-actions";
import { readMap } from "./parse-map";

/** A whole input. */
export interface Race {
  readonly course: Course;
  readonly participants: readonly Participant[];
  /** The line that each row of the map was written on, top first. */
  readonly rowLines: readonly number[];
}

/** How to read a race. */
export interface ParseOptions {
  /** Accept a map with no participant, as for solving. */
  readonly allowEmpty?: boolean;
}

/** No real name is this long. It is limited because it is copied into every result and message. */
const MAX_NAME_LENGTH = 10_000;

const HEADING = new RegExp(`^([${BLANKS}]*)participant(?:[${BLANKS}]+|$)`, "i");

/**
 * Reads a map and its participants. It does not check that their plans are legal: `ride` does.
 *
 * @throws InputError for the first fault in the text.
 */
export function parseRace(text: TextInput, options?: ParseOptions): Race {
  const { allowEmpty = false } = optionsOf(options);
  const lines = readLines(text, "Expected the map's height, the map, and then each participant with their actions.");
  const { course, rowLines, more } = readMap(lines);
  if (!more && !allowEmpty) {
    throw new InputError("no-participant", "the map has no participant", {
      line: rowLines.at(-1),
      column: course.width + 1,
      hint: "Under the map, add a line such as: Participant Ada",
    });
  }
  return { course, participants: more ? readParticipants(lines) : [], rowLines };
}

function readParticipants(lines: Lines): Participant[] {
  const participants: ParsedParticipant[] = [];
  const reader = new ActionReader(lines);
  do {
    const content = lines.content();
    const heading = HEADING.exec(content);
    if (heading === null) throw notAHeading(new LineWords(lines), participants.length > 0);
    const name = cleanName(content.slice(heading[0].length), { line: lines.number, column: heading[0].length + 1 });
    participants.push(new ParsedParticipant(name, lines.number, (heading[1] as string).length, reader.readPlan()));
  } while (lines.nextFilled());
  if (namesEndInCounts(participants)) {
    for (const each of participants) each.name = each.name.slice(0, each.name.lastIndexOf(" "));
  }
  return participants;
}

/**
 * A name as it is printed: each run of blanks becomes one space, and each control character a visible one.
 *
 * @throws InputError if it is empty or too long.
 */
export function cleanName(typed: string, position?: Position): string {
  if (typed === "") {
    throw new InputError("missing-word", "this participant has no name", {
      ...position,
      hint: "Write: Participant Ada",
    });
  }
  if (typed.length > MAX_NAME_LENGTH) {
    const hint = "Use a shorter name. If this line holds more than a name, its line ends may have been lost.";
    throw new InputError("too-large", `this name is longer than ${MAX_NAME_LENGTH} characters`, { ...position, hint });
  }
  return printable(typed.replace(/\s+/g, " "));
}

function notAHeading(words: LineWords, isInPlan: boolean): InputError {
  const [word = ""] = words.list;
  if (countRightWords([word]) === 1) {
    if (isInPlan) return badAction(words);
    const hint = "Above it, add a line such as: Participant Ada";
    return words.error(0, "no-participant", "this action comes before any participant", hint);
  }
  if (/^\d/.test(word)) return words.error(0, "missing-word", "this line does not start with Action", ACTION_FORM);
  const message = `a line cannot start with ${quote(word)}`;
  return words.error(0, "unknown-word", message, suggest(word, ["Participant", "Action"]));
}

/** Whether every name ends in its count of actions, as the statement describes. If not, a number is part of the name. */
export function namesEndInCounts(participants: readonly Participant[]): boolean {
  return participants.every((each) => each.name.endsWith(` ${planOf(each).length}`));
}
