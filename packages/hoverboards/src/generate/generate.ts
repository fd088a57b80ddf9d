import { inRange, optionsOf } from "@games/core-text";
import { type GenerateOptions, Random } from "@games/core-text/random";
import { formatRace } from "../notation/format";
import { buildPlan, choicesAt } from "../rules/choices";
import type { Course } from "../rules/course";
import type { Action } from "../rules/participant";
import { randomCourse } from "./course";

const NAMES = ["Comet", "Blaze", "Echo", "Gale", "Jet", "Nova", "Pixel", "Quark", "Rocket", "Spark", "Turbo", "Zephyr"];

/** The chance, in percent, that a rider takes an action where it is legal. */
const CHANCE_TO_TAKE: Readonly<Record<Action["kind"], number>> = { loop: 65, ramp_up: 70, ramp_down: 75, jump: 9 };

/**
 * A random course with two to four riders on legal plans, spelt as in the statement's examples. `size` is roughly the
 * map's width: 10 to 1,000,000, and by default 60.
 */
export function generate(options: GenerateOptions): string {
  const { seed, size = 60 } = optionsOf(options);
  const random = new Random(seed);
  const course = randomCourse(random, inRange("size", size, 10, 1_000_000));
  const first = random.int(0, NAMES.length - 1);
  const participants = Array.from({ length: random.int(2, 4) }, (_, index) => ({
    name: NAMES[(first + index * 5) % NAMES.length] as string,
    actions: randomPlan(random, course),
  }));
  return formatRace({ course, participants });
}

function randomPlan(random: Random, course: Course): Action[] {
  return buildPlan(course, (place) => {
    const action = choicesAt(course, place).find((choice) => random.chance(CHANCE_TO_TAKE[choice.action.kind]))?.action;
    return action?.kind === "jump" ? { ...action, length: random.int(1, random.chance(25) ? 12 : 4) } : action;
  });
}
