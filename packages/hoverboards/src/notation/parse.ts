import { BLANKS, InputError, type Lines, printable, quote, readLines, suggest } from "@games/core-text";
import { Entrant } from "../rules/fast/parsed-participant";
import type { Participant, Race } from "../rules/participant";
import { countRightWords } from "./action-grammar";
import { ACTION_FORM, ActionReader, badAction } from "./parse-actions";
import { readMap } from "./parse-map";
import { Words } from "./words";

/** How to read a race. */
export interface ParseOptions {
  /** Accept a map with no participant, as for solving. */
  readonly allowEmpty?: boolean;
}

const HEADING = new RegExp(`^([${BLANKS}]*)participant(?:[${BLANKS}]+|$)`, "i");

/**
 * Reads a map and its participants. Whether their plans are legal is for `ride` to say.
 *
 * @throws InputError for the first fault in the text.
 */
export function parseRace(text: string, { allowEmpty = false }: ParseOptions = {}): Race {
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
  const entrants: Entrant[] = [];
  const reader = new ActionReader(lines);
  do {
    const content = lines.content();
    const heading = HEADING.exec(content);
    if (heading === null) throw notAHeading(new Words(lines), entrants.length > 0);
    const name = printable(content.slice(heading[0].length).replace(/\s+/g, " "));
    if (name === "")
      throw new Words(lines).error(1, "missing-word", "this participant has no name", "Write: Participant Ada");
    entrants.push(new Entrant(name, lines.number, (heading[1] as string).length, reader.readPlan()));
  } while (lines.nextFilled());
  if (namesEndInCounts(entrants))
    for (const each of entrants) each.name = each.name.slice(0, each.name.lastIndexOf(" "));
  return entrants;
}

function notAHeading(words: Words, isInPlan: boolean): InputError {
  const [word = ""] = words.list;
  if (countRightWords([word]) === 1) {
    if (isInPlan) return badAction(words);
    const hint = "Above it, add a line such as: Participant Ada";
    return words.error(0, "no-participant", "this action comes before any participant", hint);
  }
  if (/^\d/.test(word)) return words.error(0, "missing-word", "this line does not start with Action", ACTION_FORM);
  return words.error(0, "unknown-word", `unknown word ${quote(word)}`, suggest(word, ["Participant", "Action"]));
}

/** Whether every name ends in its rider's count of actions, as the statement describes. Else a number is a name's own. */
export function namesEndInCounts(participants: readonly Participant[]): boolean {
  return participants.every((each) => each.name.endsWith(` ${Entrant.planOf(each).length}`));
}
