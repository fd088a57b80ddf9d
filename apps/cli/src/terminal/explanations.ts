import type { StyledLine } from "@games/core-text/explain";
import { ride } from "@games/hoverboards";
import { formatExplanation as explainRide } from "@games/hoverboards/explain";
import { formatExplanation as explainSequence } from "@games/pacman/explain";
import { formatExplanation as explainPlay } from "@games/platform/explain";
import { printAnswers } from "../answers";
import type { Arguments } from "../arguments";
import type { Io } from "../io";
import { paint } from "../paint";
import type { Items } from "../source";
import { readRace } from "./hoverboards";
import { readSequence, ruleOptions } from "./pacman";
import { readPlays } from "./platform";

/** Any game's command with `--explain`. It is apart from them so that a plain answer does not load it. */
export async function run(args: Arguments, io: Io): Promise<number> {
  if (args.flag("json")) throw args.error("choose --json or --explain, not both");
  let gap = "";
  const print = <Item>(items: Items<Item>, explain: (item: Item) => Iterable<StyledLine>): number =>
    printAnswers(items, args, io, (item, write) => {
      write(gap);
      gap = "\n";
      for (const line of paint(explain(item), io.stdout)) write(line);
    });

  if (args.command.name === "platform") return print(await readPlays(args, io), explainPlay);
  if (args.command.name === "pacman") {
    const options = ruleOptions(args);
    const { source, sequence } = await readSequence(args, io);
    return print({ source, items: [sequence] }, () => explainSequence(sequence, options));
  }
  const race = await readRace(args, io);
  const view = { columns: io.stdout.columns, monochrome: !io.stdout.colour };
  return print(race, (participant) => explainRide(ride(race.course, participant), view));
}
