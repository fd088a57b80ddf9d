import type { Arguments } from "../arguments/arguments";
import type { Game, Runnable } from "../games/game";
import { type Command, READS_STDIN } from "./command";

/** The command that has a game's own name. */
export function answerCommand({ name, about, answer, explain, svg }: Game): Command {
  return {
    name,
    operands: "[FILE]",
    about,
    options: [
      ...(answer.options ?? []),
      { name: "json", about: "print one JSON object a line" },
      { name: "explain", about: "show each step and its points" },
      { name: "svg", about: "print a picture, for a slide or a handout" },
    ],
    notes: [READS_STDIN],
    examples: answer.examples,
    load(args: Arguments): Promise<Runnable> {
      const forms = { json: answer, explain, svg };
      const [chosen, other] = Object.entries(forms).filter(([flag]) => args.flag(flag));
      if (other !== undefined) throw args.error(`choose --${chosen?.[0]} or --${other[0]}, not both`);
      return (chosen?.[1] ?? answer).load();
    },
  };
}
