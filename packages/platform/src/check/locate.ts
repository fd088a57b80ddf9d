import type { StepPlace } from "@games/core-text/check";
import { explain, type Step } from "../explain/steps";
import { coinValue } from "../rules/level";
import { playOf } from "./case";
import { claimOf } from "./compare";

const MOVES: Readonly<Record<string, string>> = { forward: "F", up: "U", jump: "J" };

/** If only the score is wrong, the last move that reaches a coin. Or else the first move of the topic, or the end. */
export function locate(input: string, output: string | undefined, topic = ""): StepPlace {
  const play = playOf(input);
  const steps = [...explain(play)];
  const reachesCoin = ({ move, after }: Step): boolean =>
    move !== "F" && coinValue(play.level.sky[after.collected]) > 0;
  const endsRight = claimOf(output?.trim()).status === steps.at(-1)?.after.status;
  const step = (endsRight && steps.findLast(reachesCoin)) || steps.find(({ move }) => move === MOVES[topic]);
  return { index: 0, step: step ? steps.indexOf(step) : steps.length - 1 };
}
