import type { Rule } from "@games/core-text/check";
import { explain, type Step } from "../explain/steps";
import type { Entity } from "../rules/entities";
import { INVINCIBLE_GHOST, VULNERABLE_GHOST } from "../rules/entities";
import { GHOST_POINTS, POINTS_PER_LIFE, type Rules } from "../rules/readings";
import { foodId } from "./checkpoints";
import { type TopicId, topicOf } from "./topics";

/** Past this many, one more ghost or life is no new situation. */
const MAX_COUNT = 20;

/** The rules that a case needs: checkpoints, and finer situations such as "the 7th ghost". */
export function rulesUsed(entities: readonly Entity[], rules: Rules): Rule[] {
  const used = new Map<string, TopicId>([
    ["prints-points", "format"],
    ["prints-lives-gained", "format"],
    ["starting-points", "start"],
  ]);
  let previous: Step | undefined;
  let [gained, lost] = [0, 0];
  for (const step of explain(entities, rules)) {
    const { entity, ghosts, livesChange, total } = step;
    if (previous !== undefined) used.set("commas", "format");
    if (lost > 0) used.set("plays-on", "game-over");
    if (topicOf(entity) === "food") used.set(foodId(entity), "food");
    if (entity === VULNERABLE_GHOST) {
      used.set(
        ghosts === 1 ? "first-ghost" : ghosts <= GHOST_POINTS.length ? "ghosts-double" : "fifth-ghost",
        "ghosts",
      );
      used.set(`ghost-${Math.min(ghosts, MAX_COUNT)}`, "ghosts");
    } else if (ghosts > 0 && entity !== INVINCIBLE_GHOST) used.set(`${foodId(entity)}-after-ghost`, "ghosts");
    if (entity === INVINCIBLE_GHOST) {
      lost++;
      used.set("invincible-ghost", "lives");
      if (previous?.ghosts) used.set("death-between-ghosts", "ghosts");
      if (gained > 0 && lost >= rules.lives) used.set("extra-life-is-usable", "extra-life");
      if (step.lives <= 0 && step.index + 1 < entities.length) used.set("game-over", "game-over");
    }
    if (livesChange > 0) {
      gained += livesChange;
      used.set(gained === 1 ? "extra-life" : "later-lives", "extra-life");
      used.set(`extra-life-${Math.min(gained, MAX_COUNT)}`, "extra-life");
      if (total % POINTS_PER_LIFE === 0) used.set("exactly-10000", "extra-life");
      if (entity === VULNERABLE_GHOST) used.set("ghost-earns-life", "extra-life");
    }
    previous = step;
  }
  return Array.from(used, ([id, topic]) => ({ id, topic }));
}
