import { draw, formatResult, type Participant, parseRace, type Ride, ride } from "@games/hoverboards";
import { chooseForm, printAnswers } from "../answers";
import type { Arguments } from "../arguments";
import type { Io } from "../io";
import { readSource } from "../source";

export async function run(args: Arguments, io: Io): Promise<number> {
  const form = chooseForm(args);
  const source = await readSource(args.file(), io);
  const { course, participants } = source.read(parseRace);
  return printAnswers<Participant, Ride>(
    {
      source,
      items: participants,
      play: (participant) => ride(course, participant),
      plain: formatResult,
      json: (result) => ({ name: result.name, score: result.score, picture: draw(result) }),
      explainer: async () => {
        const { formatExplanation } = await import("@games/hoverboards/explain");
        return (_, result) => formatExplanation(result, { columns: io.stdout.columns, monochrome: !io.stdout.colour });
      },
    },
    form,
    io,
  );
}
