import type { Arguments } from "../arguments/arguments";
import type { Game, Runnable } from "../games/game";
import { type Command, READS_STDIN } from "./command";

/** The command that has a game's own name. */
export function answerCommand({ name, about, answer, explain }: Game): Command {
  return {
    name,
    operands: "[FILE]",
    about,
    options: [
      ...(answer.options ?? []),
      { name: "json", about: "print one JSON object a line" },
      { name: "explain", about: "show each step and its points" },
    ],
    notes: [READS_STDIN],
    examples: answer.examples,
    load(args: Arguments): Promise<Runnable> {
      if (args.flag("json") && args.flag("explain")) throw args.error("choose --json or --explain, not both");
      return (args.flag("explain") ? explain : answer).load();
    },
  };
}
