import type { Arguments } from "../arguments/arguments";
import type { Adapter, Handler } from "../games/adapter";
import { type Command, READS_STDIN } from "./command";

/** The command that has a game's own name. */
export function answerCommand({ name, about, answer }: Adapter): Command {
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
    async load(args: Arguments): Promise<{ run: Handler }> {
      const [form, other] = ["json", "explain", "svg"].filter((flag) => args.flag(flag));
      if (other !== undefined) throw args.error(`choose --${form} or --${other}, not both`);
      const code = await answer.load();
      return {
        run: form === "svg" ? code.printPicture : form === "explain" ? code.printExplanation : code.printAnswer,
      };
    },
  };
}
