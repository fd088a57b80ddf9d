import { readHandout } from "@games/classroom/assignment";
import { quote, suggest } from "@games/core-text";
import type { Arguments } from "../arguments/arguments";
import type { Handler } from "../games/adapter";
import { gameNamed } from "../games/choose";
import type { Io } from "../io/io";
import { gamesCommand } from "../io/shell";
import { usageError } from "../io/stop";
import { check } from "./check/command";
import { withAssignment } from "./check/in-handout";
import type { Command, Menu } from "./command";
import { optionList, page, table } from "./help";
import { answerCommand } from "./quick";

/** The commands of the checker in a handout: `check`, and the answer command of its game, both by its assignment. */
export function checkerMenu(folder: string, io: Io): Menu {
  const handout = readHandout(folder);
  const game = gameNamed(handout.assignment.game);
  const byAssignment = (command: Command): Command => ({
    ...command,
    async load(args: Arguments): Promise<{ run: Handler }> {
      const { run } = await command.load(args);
      return { run: () => run(withAssignment(args, handout), io) };
    },
  });
  const commands = [{ ...check, operands: "[SOURCE]" }, ...(game ? [byAssignment(answerCommand(game))] : [])];
  const names = commands.map(({ name }) => name);
  const example = ["Example:", `  ${gamesCommand(["check", "--watch"], io)}`];
  return {
    async find(typed: string): Promise<Command> {
      const command = commands.find(({ name }) => name === typed.toLowerCase());
      if (command !== undefined) return command;
      throw usageError(`a handout's checker has no command ${quote(typed)}`, suggest(typed, names));
    },
    overview: async () =>
      page(
        ["The checker of this handout. It follows the handout's statement."],
        [`Usage: ${gamesCommand(["COMMAND"], io)} [OPTIONS]`],
        table(commands.map(({ name, operands, about }) => [`${name} ${operands}`, about])),
        example,
      ),
    manual: async ({ name, operands, about, options }) =>
      page(
        [`${about}.`],
        [`Usage: ${gamesCommand([name], io)} ${operands} [OPTIONS]`],
        optionList("Options:", options),
        example,
      ),
  };
}
