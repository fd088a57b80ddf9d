import type { Kata } from "@games/core-text/check";
import { kata as createKata } from "@games/pacman/check";
import type { Arguments } from "../../arguments/arguments";
import { ruleOptions } from "./answer";

export { handout, problem } from "@games/pacman/handout";
export { default as engine } from "@games/pacman?engine";

export function kata(args?: Arguments): Kata {
  return createKata(args && { rules: ruleOptions(args), pattern: args.text("pattern") });
}
