import { answer } from "@games/pacman";
import type { Arguments } from "../../arguments/arguments";
import { ruleOptions } from "./read";

export { generate } from "@games/pacman/generate";

export function answerer(args: Arguments): (input: string) => string {
  const rules = ruleOptions(args);
  return (input) => answer(input, rules);
}
