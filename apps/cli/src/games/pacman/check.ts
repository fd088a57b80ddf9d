import type { Kata } from "@games/core-text/check";
import { kata as createKata } from "@games/pacman/check";
import type { Arguments } from "../../arguments/arguments";
import { ruleOptions } from "./read";

export function kata(args: Arguments): Kata {
  return createKata({ rules: ruleOptions(args), pattern: args.text("pattern") });
}
