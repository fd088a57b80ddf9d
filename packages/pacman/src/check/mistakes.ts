import type { Mistake } from "@games/core-text/check";
import { explain, type Step } from "../explain/steps";
import { FOODS } from "../generate/food";
import { formatSequence } from "../notation/format";
import { VulnerableGhost } from "../rules/entities";
import { play } from "../rules/game";
import { FIRST_GHOST, POINTS_PER_LIFE, type Rules } from "../rules/readings";
import type { Sequence } from "../rules/sequence";
import type { Totals } from "./read-output";

/** The known mistakes that fit the totals that a program reported. */
export function diagnose(sequence: Sequence, rules: Rules, actual: Totals): Mistake[] {
  const expected = play(sequence, rules);
  const steps = [...explain(sequence, rules)];
  const missingPoints = expected.points - actual.points;
  const mistakes: Mistake[] = [];

  const exact = steps.find(({ total, livesChange }) => livesChange > 0 && total % POINTS_PER_LIFE === 0);
  if (exact !== undefined && missingPoints === 0 && actual.livesGained < expected.livesGained) {
    mistakes.push({
      id: "greater-for-at-least",
      hint: `> is used for ≥. Reaching ${exact.total} exactly gives a life; the score need not pass it.`,
      // One more dot at the start steps over the multiple.
      control: formatSequence([FOODS[0], ...sequence]),
    });
  }
  if (missingPoints === 0 && actual.livesGained === expected.lives && expected.lives !== expected.livesGained) {
    const hint = "The lives left are reported, not the lives gained. Count only the extra lives that the score earns.";
    mistakes.push({ id: "lives-left-for-gained", hint });
  }
  if (missingPoints !== 0 && missingPoints === rules.points && !steps.some((step) => step.points === rules.points)) {
    const hint = `The starting points are left out. Pac-Man starts with ${rules.points}, and they are part of the total.`;
    mistakes.push({ id: "starting-points-left-out", hint });
  }

  const isGhost = ({ entity }: Step): boolean => entity instanceof VulnerableGhost;
  const ghosts = steps.filter(isGhost);
  const bonus = ghosts.reduce((sum, { points }) => sum + points - FIRST_GHOST, 0);
  const isUnbroken = ghosts.every(({ index }, nth) => index === (ghosts[0]?.index ?? 0) + nth);
  if (bonus > 0 && missingPoints === bonus && isUnbroken) {
    const hint = "Every ghost is scored as the first. In succession they are worth 200, 400, 800 and 1600.";
    mistakes.push({ id: "ghosts-not-doubled", hint, control: formatSequence([new VulnerableGhost()]) });
  }
  if (missingPoints > 0 && missingPoints <= bonus && !isUnbroken) {
    mistakes.push({
      id: "succession-broken",
      hint: "The succession of ghosts is broken by an entity in between. Only a PowerPellet starts a new one.",
      // The same entities, with the ghosts side by side.
      control: formatSequence([...ghosts, ...steps.filter((step) => !isGhost(step))].map((step) => step.entity)),
    });
  }
  return mistakes;
}
