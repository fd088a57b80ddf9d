import { quote, suggest } from "@games/core-text";
import type { Arguments } from "../arguments/arguments";
import type { Adapter, GameCommands, Usage } from "./adapter";
import { GAMES } from "./list";

type GameWith<Name extends keyof GameCommands> = Adapter & Required<Pick<GameCommands, Name>>;

/** What each game that has this command adds to its usage. The list is empty if the command takes no game. */
export function usagesOf(command: string): (Usage & { readonly name: string })[] {
  const games = GAMES.filter((game) => command in game);
  return games.map((game) => ({ ...game[command as keyof GameCommands], name: game.name }));
}

/** The game with this name, in any letter case. */
export function gameNamed(typed: string | undefined): Adapter | undefined {
  return GAMES.find(({ name }) => name === typed?.toLowerCase());
}

/** The game that the first operand names, among those that have the command. Refuses the options of the other games. */
export function chooseGame<Name extends keyof GameCommands>(args: Arguments, command: Name): GameWith<Name> {
  const typed = args.game;
  const games = GAMES.filter((game): game is GameWith<Name> => command in game);
  const names = games.map(({ name }) => name);
  if (typed === undefined) throw args.error(`${command} needs a game`, suggest("", names));
  const game = games.find(({ name }) => name === typed.toLowerCase());
  if (game === undefined) throw args.error(`${command} has no game ${quote(typed)}`, suggest(typed, names));
  refuseOtherGamesOptions(args, command, game.name);
  return game;
}

/** Refuses an option that belongs to some games, unless `chosen` names one of them. */
export function refuseOtherGamesOptions(args: Arguments, command: keyof GameCommands, chosen?: string): void {
  for (const option of args.words.options.keys()) {
    const owners = usagesOf(command).filter(({ options }) => options?.some(({ name }) => name === option));
    if (owners.length === 0 || owners.some(({ name }) => name === chosen)) continue;
    throw args.error(`--${option} is for ${owners.map(({ name }) => name).join(" and ")} alone`);
  }
}
