import { badArgument, InputError } from "@games/core-text";

/** Adds to a total. Past the safe integers that is an error, never a rounded number. */
export function addExactly(total: number, change: number, name: string): number {
  const sum = total + change;
  return Number.isSafeInteger(sum) ? sum : checkUnusual(sum, change, name);
}

/** A caller's own entity may score a fraction. This is a function of its own so that the usual path stays short. */
function checkUnusual(sum: number, change: number, name: string): number {
  if (typeof change !== "number" || Number.isNaN(change))
    throw badArgument(`change in the ${name}`, "a number", change);
  if (Math.abs(sum) <= Number.MAX_SAFE_INTEGER) return sum;
  throw new InputError("too-large", `the ${name} passes ${Number.MAX_SAFE_INTEGER}, and could not be kept exact`, {
    hint: "Ghosts that keep doubling get there quickly: choose another reading for the fifth, or start lower.",
  });
}
