import { GAMES } from "../games/list";
import { answerCommand } from "./answer";
import { check } from "./check/command";
import type { Command } from "./command";
import { generate } from "./generate/command";
import { play } from "./play";
import { replay } from "./replay/command";
import { solve } from "./solve";

/** Every command, in the order of the help. */
export const COMMANDS: readonly Command[] = [...GAMES.map(answerCommand), replay, play, solve, generate, check];
