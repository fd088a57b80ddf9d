import { InputError } from "@games/core-text";
import { formatAction } from "../notation/format";
import { parseRace } from "../notation/parse";
import type { Participant } from "../rules/participant";
import { type SolveOptions, solve } from "../solve/solve";
import { addParticipant } from "./participants";

/** A race that has the solver's plan in it. */
export interface BestRun {
  readonly text: string;
  /** The index of the participant who has that plan. */
  readonly index: number;
  readonly score: number;
}

/**
 * Adds a participant named `Best` with the solver's plan, unless one has that plan already. An earlier `Best` with
 * another plan stays, and the new one is `Best (2)`.
 *
 * @throws InputError for the first fault in the text, or `unsolvable` if no plan reaches the finish.
 */
export function addBestRun(text: string, options?: SolveOptions): BestRun {
  const { course, participants } = parseRace(text, { allowEmpty: true });
  const best = solve(course, options);
  if (!best.solved) throw new InputError("unsolvable", best.reason);
  const { actions, score } = best;
  const planText = (owner: Pick<Participant, "actions">): string => owner.actions.map(formatAction).join();
  const bestPlan = planText(best);
  const index = participants.findIndex((each) => each.name.startsWith("Best") && planText(each) === bestPlan);
  if (index >= 0) return { text, index, score };

  const taken = new Set(participants.map((each) => each.name));
  let name = "Best";
  for (let number = 2; taken.has(name); number++) name = `Best (${number})`;
  return { text: addParticipant(text, { name, actions }), index: participants.length, score };
}
