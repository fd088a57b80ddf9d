import {
  caption,
  checkFrameCount,
  createReplay,
  type Replay,
  type StyledLine,
  toned,
  type Viewport,
} from "@games/core-text/explain";
import { createRules } from "../notation/arguments";
import { resultLines } from "../notation/format";
import { play } from "../notation/play";
import type { Sequence } from "../notation/sequence";
import type { Rules } from "../rules/readings";
import { iconsFor } from "./icons";
import { explain, type Step } from "./steps";

/** A frame for the start and one for each collision, with what lies ahead as a track. */
export function replay(sequence: Sequence, rules: Rules = createRules()): Replay {
  const result = play(sequence, rules);
  const steps: Step[] = [];
  for (const step of explain(sequence, rules)) checkFrameCount(steps.push(step));
  const { icons, legend } = iconsFor(sequence, rules);

  const frame = (index: number, { columns }: Viewport): StyledLine[] => {
    const step = steps[index - 1];
    const ahead = Math.max(0, Math.min(sequence.length - index, Math.floor(columns / 2) - 1));
    const figure = step?.gameOver ? toned("bad", "X") : toned("prize", index % 2 === 0 ? "C" : "c");
    const totals = index === steps.length ? resultLines(result) : [`Points: ${step?.total ?? rules.points}`];
    return [
      [figure, ...Array.from({ length: ahead }, (_, offset) => icons.get(sequence.at(index + offset)) ?? "")],
      legend,
      [],
      step === undefined ? [toned("dim", "start")] : caption(step),
      [`Lives: ${step?.lives ?? rules.lives}   Ghosts in succession: ${step?.ghosts ?? 0}`],
      ...totals.map((line): StyledLine => [index === steps.length ? toned("strong", line) : line]),
    ];
  };
  return createReplay(steps.length + 1, frame);
}
