import { InputError } from "@games/core-text";
import { type Action, formatAction, type Participant, type Place, parseRace } from "@games/hoverboards";
import { addParticipant, paintCells, setAction, type Terrain } from "@games/hoverboards/edit";
import { solve } from "@games/hoverboards/solve";
import type { Edit } from "../../worker/engine";

export type Command =
  | { readonly kind: "paint"; readonly places: readonly Place[]; readonly terrain: Terrain }
  | { readonly kind: "act"; readonly index: number; readonly column: number; readonly action?: Omit<Action, "column"> }
  | { readonly kind: "solve" };

export function edit(text: string, _selected: number, command: Command): Edit {
  switch (command.kind) {
    case "paint":
      return { text: paintCells(text, command.places, command.terrain) };
    case "act":
      return { text: setAction(text, command.index, command.column, command.action), index: command.index };
    case "solve":
      return addBest(text);
  }
}

/** Adds the solver's rider, unless it is there already. An earlier one stays, as every plan does. */
function addBest(text: string): Edit {
  const { course, participants } = parseRace(text, { allowEmpty: true });
  const best = solve(course);
  if (!best.solved) throw new InputError("unsolvable", best.reason);
  const planOf = ({ actions }: Pick<Participant, "actions">): string => actions.map(formatAction).join();
  const earlier = participants.filter(({ name }) => name.startsWith("Best"));
  const same = earlier.find((participant) => planOf(participant) === planOf(best));
  const outcome = { playFrom: 0, message: `The best score on this course is ${best.score}.` };
  if (same !== undefined) return { ...outcome, text, index: participants.indexOf(same) };
  const name = earlier.length === 0 ? "Best" : `Best (${earlier.length + 1})`;
  return { ...outcome, text: addParticipant(text, { name, actions: best.actions }), index: participants.length };
}
