import type { Rule } from "@games/core-text/check";
import { slashesPassed } from "../explain/steps";
import { parseRace } from "../notation/parse";
import type { Course } from "../rules/course";
import type { Leg } from "../rules/leg";
import { ride } from "../rules/ride";
import { loopOf } from "../rules/visits";
import type { TopicId } from "./topics";

/** The checkpoint that each kind of leg needs, and its topic. */
const BASIC_RULES: Readonly<Record<Leg["kind"], Rule & { readonly topic: TopicId }>> = {
  ride: { id: "ride-ground", topic: "ride" },
  finish: { id: "finish-drawn", topic: "finish" },
  jump: { id: "jump-lands", topic: "jump" },
  fall: { id: "fall-to-track", topic: "fall" },
  ramp_up: { id: "ramp-up-drawn", topic: "ramp-up" },
  ramp_down: { id: "ramp-down-one", topic: "ramp-down" },
  loop: { id: "start-twice", topic: "loop" },
};

/** Up to this size, a jump, ramp or fall is an ordinary one. */
const ORDINARY_SIZE = 3;

/** The checkpoints that a race needs, and the less common situations in it, each named after the leg that meets it. */
export function rulesUsed(input: string): Rule[] {
  const { course, participants } = parseRace(input);
  const rules = new Map<string, Rule>();
  if (participants.length > 1) rules.set("own-drawing", { id: "own-drawing", topic: "format" });
  for (const participant of participants) {
    for (const leg of ride(course, participant).legs) {
      const { id, topic } = BASIC_RULES[leg.kind];
      for (const each of [id, ...situations(course, leg).map((situation) => `${topic} ${situation}`)]) {
        rules.set(each, { id: each, topic });
      }
    }
  }
  return [...rules.values()];
}

function situations(course: Course, leg: Leg): string[] {
  const { kind, row, toRow, cells } = leg;
  if (kind === "ride" || kind === "finish") return [];
  if (kind === "loop") return [`with sides ${loopOf(course, leg).sides.join("-")}`];
  const size = kind === "fall" ? row - toRow : cells;
  const slashes = kind === "fall" ? slashesPassed(course, leg).length : 0;
  return [...(size > ORDINARY_SIZE ? [`of size ${size}`] : []), ...(slashes > 0 ? [`through ${slashes} slashes`] : [])];
}
