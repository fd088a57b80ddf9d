import { clip, type Edit, plural, UNDO_HINT } from "@games/core-text";
import type { Action } from "../rules/participant";
import type { Place } from "../rules/terrain";
import { addBestRun } from "./best-run";
import { type CourseSize, paintCells, resizeCourse, type Terrain } from "./course";
import { openRace } from "./editable-race";
import { addParticipant, removeParticipant, renameParticipant, setAction } from "./participants";

/** What an editor can do to a race. */
export type EditCommand =
  | { readonly kind: "paint"; readonly places: readonly Place[]; readonly terrain: Terrain }
  | { readonly kind: "resize"; readonly size: CourseSize }
  | { readonly kind: "act"; readonly index: number; readonly column: number; readonly action?: Omit<Action, "column"> }
  | { readonly kind: "add-rider" }
  | { readonly kind: "rename-rider"; readonly index: number; readonly name: string }
  | { readonly kind: "remove-rider"; readonly index: number }
  | { readonly kind: "solve"; readonly maxJump: number | undefined };

export function applyCommand(text: string, command: EditCommand): Edit {
  switch (command.kind) {
    case "paint":
      return { text: paintCells(text, command.places, command.terrain) };
    case "resize":
      return resize(text, command.size);
    case "act":
      return { text: setAction(text, command.index, command.column, command.action), index: command.index };
    case "add-rider":
      return addRider(text);
    case "rename-rider":
      return { text: renameParticipant(text, command.index, command.name) };
    case "remove-rider":
      return removeRider(text, command.index);
    case "solve":
      return solve(text, command.maxJump);
  }
}

function resize(before: string, size: CourseSize): Edit {
  const { width, rows } = openRace(before).course;
  const text = resizeCourse(before, size);
  const cutRows = Math.max(0, rows.length - (size.height ?? rows.length));
  const cut = rows.map((row, index) => row.slice(index < cutRows ? 0 : (size.width ?? width) - 1, width - 1));
  const cells = cut.join("").replaceAll(" ", "").length;
  return cells === 0 ? { text } : { text, message: `Cut off ${plural(cells, "cell")} of terrain. ${UNDO_HINT}` };
}

function removeRider(before: string, index: number): Edit {
  const text = removeParticipant(before, index);
  return { text, message: `Removed ${clip(openRace(before).participants[index]?.name ?? "", 40)}. ${UNDO_HINT}` };
}

function addRider(text: string): Edit {
  const { participants } = openRace(text);
  const taken = new Set(participants.map(({ name }) => name));
  let number = participants.length + 1;
  while (taken.has(`Rider${number}`)) number++;
  return { text: addParticipant(text, { name: `Rider${number}`, actions: [] }), index: participants.length };
}

function solve(text: string, maxJump: number | undefined): Edit {
  const { score, ...edited } = addBestRun(text, { maxJump });
  const limit = maxJump === undefined ? "" : `, with no jump longer than ${maxJump},`;
  return { ...edited, playFrom: 0, message: `The best score on this course${limit} is ${score}.` };
}
