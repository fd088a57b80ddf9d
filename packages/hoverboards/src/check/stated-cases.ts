import { InputError, quote } from "@games/core-text";
import { ride } from "../notation/answer";
import { formatRace } from "../notation/format";
import { parseRace } from "../notation/parse";
import type { Written } from "../rules/participant";

const MAX_ROWS = 99;
const MAX_COLUMNS = 500;
const MAX_NAME = 30;
const MAX_JUMP = 9999;

/**
 * The one case in a user's text, written exactly as the handout's statement says.
 *
 * @throws InputError for a fault in the text, or for a race that the statement does not allow.
 */
export function statedCases(text: string): string[] {
  const race = parseRace(text);
  const { course, participants } = race;
  if (course.rows.length > MAX_ROWS) throw outside(`the course has ${course.rows.length} rows`, `at most ${MAX_ROWS}`);
  if (course.width > MAX_COLUMNS) throw outside(`the course has ${course.width} columns`, `at most ${MAX_COLUMNS}`);
  for (const participant of participants) {
    const { name, actions } = participant;
    if (name.includes(" ") || [...name].length > MAX_NAME)
      throw outside(`this name is ${quote(name)}`, `one word of at most ${MAX_NAME} characters`, participant);
    const jump = actions.find(({ length = 0 }) => length > MAX_JUMP);
    if (jump) throw outside(`this jump covers ${jump.length} cells`, `at most ${MAX_JUMP}`, jump);
    // This refuses a plan that cannot be ridden.
    ride(course, participant);
  }
  return [formatRace(race)];
}

function outside(found: string, promised: string, { line, indent = 0 }: Written = {}): InputError {
  const message = `${found}, and the statement promises ${promised}`;
  return new InputError("outside-statement", message, { line, column: line && indent + 1 });
}
