import { type GenerateOptions, inRange, Random } from "@games/core-text/random";
import { formatRace } from "../notation/format";
import { afterAction, legalActions, settle } from "../rules/actions";
import type { Course } from "../rules/course";
import type { Action } from "../rules/participant";
import { designCourse } from "./course";

const NAMES = ["Comet", "Blaze", "Echo", "Gale", "Jet", "Nova", "Pixel", "Quark", "Rocket", "Spark", "Turbo", "Zephyr"];

/** How often, in a hundred, a rider takes an action that is open to them. */
const EAGERNESS: Readonly<Record<Action["kind"], number>> = { loop: 65, ramp_up: 70, ramp_down: 75, jump: 9 };

/**
 * A random course with two to four riders on legal plans, spelt as in the statement's examples. `size` is roughly the
 * map's width: 10 to 1,000,000, and by default 60.
 */
export function generate({ seed, size = 60 }: GenerateOptions): string {
  const random = new Random(seed);
  const course = designCourse(random, inRange("size", size, 10, 1_000_000));
  const first = random.int(0, NAMES.length - 1);
  const participants = Array.from({ length: random.int(2, 4) }, (_, index) => ({
    name: NAMES[(first + index * 5) % NAMES.length] as string,
    actions: plan(random, course),
  }));
  return formatRace({ course, participants });
}

function plan(random: Random, course: Course): Action[] {
  const actions: Action[] = [];
  for (let place = { column: 0, row: 0 }; place.column < course.finish; ) {
    place = settle(course, place);
    let action = legalActions(course, place).find((choice) => random.chance(EAGERNESS[choice.action.kind]))?.action;
    if (action?.kind === "jump") action = { ...action, length: random.int(1, random.chance(25) ? 12 : 4) };
    if (action !== undefined) actions.push(action);
    place = afterAction(course, place, action);
  }
  return actions;
}
