import { InputError } from "@games/core-text";

/** Adds to a total. Past the safe integers that is an error, never a rounded number. */
export function addExactly(total: number, change: number, name: string): number {
  const sum = total + change;
  if (sum < Number.MIN_SAFE_INTEGER || sum > Number.MAX_SAFE_INTEGER) throw tooLarge(name);
  return sum;
}

function tooLarge(name: string): InputError {
  return new InputError("too-large", `the ${name} passes ${Number.MAX_SAFE_INTEGER}, and could not be kept exact`, {
    hint: "Ghosts that keep doubling get there quickly: choose another reading for the fifth, or start lower.",
  });
}
