import { isInputError } from "@games/core-text";
import type { StyledLine } from "@games/core-text/explain";
import type { Arguments } from "./arguments";
import { BAD_INPUT, type Io, OK } from "./io";
import { jsonLine, Output } from "./output";
import type { Source } from "./source";

/** A game's command: what it answers, and each form in which it can print an answer. */
export interface Answers<Item, Result> {
  /** The text that the items' errors point into. */
  readonly source: Source;
  readonly items: Iterable<Item>;
  play(item: Item): Result;
  plain(result: Result): string;
  json(result: Result): object;
  /** Loads the explanation's code, which a plain answer never pays for. */
  explainer(): Promise<(item: Item, result: Result) => Iterable<StyledLine>>;
}

export type Form = "plain" | "json" | "explain";

export function chooseForm(args: Arguments): Form {
  if (args.flag("json") && args.flag("explain")) throw args.error("choose --json or --explain, not both");
  return args.flag("json") ? "json" : args.flag("explain") ? "explain" : "plain";
}

/** Streams an answer for each item. An illegal one is reported in its turn, and the rest are still answered. */
export async function printAnswers<Item, Result>(answers: Answers<Item, Result>, form: Form, io: Io): Promise<number> {
  const output = new Output(io.stdout);
  const explain = form === "explain" ? await answers.explainer() : undefined;
  const painter = form === "explain" ? await import("./paint") : undefined;
  let status = OK;
  let gap = "";
  for (const item of answers.items) {
    try {
      const result = answers.play(item);
      if (explain && painter) {
        output.add(gap);
        gap = "\n";
        await output.addAll(painter.paint(explain(item, result), io.stdout));
      } else if (output.add(form === "json" ? jsonLine(answers.json(result)) : answers.plain(result))) {
        await output.flush();
      }
    } catch (error) {
      if (!isInputError(error)) throw error;
      const { code, line, column, message, hint } = error;
      if (form === "json") output.add(jsonLine({ error: { code, line, column, message, hint } }));
      await output.flush();
      await io.stderr.write(answers.source.describe(error));
      status = BAD_INPUT;
    }
  }
  await output.flush();
  return status;
}
