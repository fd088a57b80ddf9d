import {
  caption,
  checkFrameCount,
  type Replay,
  type Span,
  type StyledLine,
  toned,
  type Viewport,
} from "@games/core-text/explain";
import { resultLines } from "../notation/format";
import { type Entity, InvincibleGhost, PowerPellet, VulnerableGhost } from "../rules/entities";
import { play } from "../rules/game";
import { createRules, type Rules } from "../rules/readings";
import type { Sequence } from "../rules/sequence";
import { explain, type Step } from "./steps";

const LEGEND: StyledLine = [
  toned("dim", ". dot  "),
  toned("path", "w"),
  toned("dim", " vulnerable ghost  "),
  toned("bad", "M"),
  toned("dim", " invincible ghost  O pellet  "),
  toned("good", "a-z"),
  toned("dim", " food"),
];

function icon(entity: Entity): Span {
  if (entity instanceof VulnerableGhost) return toned("path", " w");
  if (entity instanceof InvincibleGhost) return toned("bad", " M");
  if (entity instanceof PowerPellet) return toned("strong", " O");
  return entity.name === "Dot" ? " ." : toned("good", ` ${entity.name.charAt(0).toLowerCase()}`);
}

/** A frame for the start and one for each collision, with what lies ahead as a track. */
export function replay(sequence: Sequence, rules: Rules = createRules()): Replay {
  const result = play(sequence, rules);
  const steps: Step[] = [];
  for (const step of explain(sequence, rules)) checkFrameCount(steps.push(step));

  const frame = (index: number, { columns }: Viewport): StyledLine[] => {
    const step = steps[index - 1];
    const ahead = Math.max(0, Math.min(sequence.length - index, Math.floor(columns / 2) - 1));
    const figure = step?.gameOver ? toned("bad", "X") : toned("prize", index % 2 === 0 ? "C" : "c");
    const totals = index === steps.length ? resultLines(result) : [`Points: ${step?.total ?? rules.points}`];
    return [
      [figure, ...Array.from({ length: ahead }, (_, offset) => icon(sequence.at(index + offset)))],
      LEGEND,
      [],
      step === undefined ? [toned("dim", "start")] : caption(step),
      [`Lives: ${step?.lives ?? rules.lives}   Ghosts in succession: ${step?.ghosts ?? 0}`],
      ...totals.map((line): StyledLine => [index === steps.length ? toned("strong", line) : line]),
    ];
  };
  return { length: steps.length + 1, frame };
}
