import type { Problem } from "@games/core-text/check";
import outputValidator from "./validator.py?raw";

const HEIGHT = String.raw`[1-9]\d?\n`;
const ROW = String.raw`[ _/\\]{1,499}\|\n`;
const PARTICIPANT = String.raw`Participant \w{1,30}\n`;
const ACTION = String.raw`Action (0|[1-9]\d*) (ramp_up|ramp_down|loop|jump [1-9]\d{0,3})\n`;

/** Hoverboards, as an online judge needs it. */
export const problem: Problem = {
  source: "HP CodeWars Spain 2022, problem 34",
  inputFormat: new RegExp(`^${HEIGHT}(${ROW})+(${PARTICIPANT}(${ACTION})*)+$`),
  outputValidator,
};
