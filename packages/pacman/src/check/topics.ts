import { plural } from "@games/core-text";
import { wordingOf } from "../explain/readings";
import { createRules } from "../notation/arguments";
import { type Entity, FOODS, INVINCIBLE_GHOST } from "../rules/entities";
import type { Reading, RuleOptions } from "../rules/readings";

const inForce = (options: RuleOptions, ...readings: Reading[]): string =>
  readings.map((reading) => wordingOf(reading, options).description).join(" ");

/** The topic of an entity's own rule. */
export function topicOf(entity: Entity): TopicId {
  return entity === INVINCIBLE_GHOST ? "lives" : FOODS.some((food) => food === entity) ? "food" : "ghosts";
}

/** Each topic's title, and its rule under a reading. */
export const TOPICS = {
  format: {
    title: "input and output",
    rule: (): string =>
      "The input is one line of entities, separated by commas. Play them in order, and then print the total points and the lives gained.",
  },
  start: {
    title: "the start",
    rule: (options: RuleOptions): string => {
      const { points, lives } = createRules(options);
      return `Pac-Man starts with ${plural(points, "point")} and ${plural(lives, "life", "lives")}. The total includes those points.`;
    },
  },
  food: {
    title: "food",
    rule: (): string =>
      `Each food has a fixed value: ${FOODS.map(({ name, points }) => `${name} ${points}`).join(", ")}.`,
  },
  ghosts: {
    title: "vulnerable ghosts",
    rule: (options: RuleOptions): string =>
      `Vulnerable ghosts are worth 200, 400, 800 and 1600 in succession, even with food between them. ${inForce(options, "fifthGhost", "ghostChain")}`,
  },
  lives: {
    title: "lost lives",
    rule: (): string => "An invincible ghost takes one life, and leaves the score as it is.",
  },
  "extra-life": {
    title: "extra lives",
    rule: (options: RuleOptions): string =>
      `${inForce(options, "extraLife")} Reaching that score exactly is enough, and the new life adds to the lives left.`,
  },
  "game-over": {
    title: "game over",
    rule: (options: RuleOptions): string =>
      `${inForce(options, "gameOver")}${options.gameOver === "never" ? "" : " Entities after the end are not played."}`,
  },
} satisfies Record<string, { title: string; rule(options: RuleOptions): string }>;

export type TopicId = keyof typeof TOPICS;
