import { quote, suggest } from "@games/core-text";
import type { Arguments } from "../arguments/arguments";
import type { Game, Parts } from "./game";
import { GAMES } from "./list";

type GameWith<Name extends keyof Parts> = Game & Required<Pick<Parts, Name>>;

export function gamesWith<Name extends keyof Parts>(part: Name): GameWith<Name>[] {
  return GAMES.filter((game): game is GameWith<Name> => game[part] !== undefined);
}

/** The game that the first operand names, among those that have a part. Refuses the options of the other games. */
export function chooseGame<Name extends keyof Parts>(args: Arguments, part: Name): GameWith<Name> {
  const typed = args.words.game;
  const games = gamesWith(part);
  const names = games.map(({ name }) => name);
  if (typed === undefined) throw args.error(`${args.command} needs a game`, suggest("", names));
  const game = games.find(({ name }) => name === typed.toLowerCase());
  if (game === undefined) throw args.error(`${args.command} has no game ${quote(typed)}`, suggest(typed, names));
  refuseOtherGamesOptions(args, part, game);
  return game;
}

/** Refuses an option that belongs to some games, unless `chosen` is one of them. */
export function refuseOtherGamesOptions(args: Arguments, part: keyof Parts, chosen?: Game): void {
  for (const option of args.words.options.keys()) {
    const owners = GAMES.filter((game) => game[part]?.options?.some(({ name }) => name === option));
    if (owners.length === 0 || owners.some((owner) => owner === chosen)) continue;
    throw args.error(`--${option} is for ${owners.map(({ name }) => name).join(" and ")} alone`);
  }
}
