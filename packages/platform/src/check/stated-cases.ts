import { InputError, plural } from "@games/core-text";
import { play } from "../notation/answer";
import { formatJson } from "../notation/format";
import { parsePlays } from "../notation/parse";
import { playMoves } from "../rules/game";
import type { Play } from "../rules/play";
import { SIZE, tenTiles } from "./case";

/**
 * The plays in a user's text, each written exactly as the handout's statement says.
 *
 * @throws InputError for a fault in the text, or for a play that the statement does not allow.
 */
export function statedCases(text: string): string[] {
  return Array.from(parsePlays(text), (each) => formatJson(asStated(each)));
}

/** Inputs after the game's end are ignored, so adding or cutting some changes no answer. */
function asStated(given: Play): Play {
  const { level, line, column } = given;
  if (level.ground.length !== SIZE) {
    const message = `this level has ${plural(level.ground.length, "tile")}, and the statement promises ${SIZE}`;
    throw new InputError("outside-statement", message, { hint: `Make the level ${SIZE} tiles long.` });
  }
  // This refuses inputs that run out.
  play(given);
  const inputs = given.inputs.slice(0, SIZE);
  if (playMoves(level, inputs).status !== "playing") return tenTiles(level.sky, level.ground, inputs);
  const message = `this game takes more than ${SIZE} inputs, and the statement promises that none does`;
  throw new InputError("outside-statement", message, { line, column, hint: "Use fewer moves." });
}
