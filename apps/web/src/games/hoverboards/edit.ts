import { type Action, type Place, parseRace } from "@games/hoverboards";
import {
  addBestRun,
  addParticipant,
  type CourseSize,
  paintCells,
  removeParticipant,
  renameParticipant,
  resizeCourse,
  setAction,
  type Terrain,
} from "@games/hoverboards/edit";
import type { Edit } from "../../worker/engine";

export type Command =
  | { readonly kind: "paint"; readonly places: readonly Place[]; readonly terrain: Terrain }
  | { readonly kind: "resize"; readonly size: CourseSize }
  | { readonly kind: "act"; readonly index: number; readonly column: number; readonly action?: Omit<Action, "column"> }
  | { readonly kind: "add-rider" }
  | { readonly kind: "rename-rider"; readonly index: number; readonly name: string }
  | { readonly kind: "remove-rider"; readonly index: number }
  | { readonly kind: "solve"; readonly maxJump: number | undefined };

export function edit(text: string, _selected: number, command: Command): Edit {
  switch (command.kind) {
    case "paint":
      return { text: paintCells(text, command.places, command.terrain) };
    case "resize":
      return { text: resizeCourse(text, command.size) };
    case "act":
      return { text: setAction(text, command.index, command.column, command.action), index: command.index };
    case "add-rider":
      return addRider(text);
    case "rename-rider":
      return { text: renameParticipant(text, command.index, command.name) };
    case "remove-rider":
      return { text: removeParticipant(text, command.index) };
    case "solve":
      return solve(text, command.maxJump);
  }
}

function addRider(text: string): Edit {
  const { participants } = parseRace(text, { allowEmpty: true });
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
