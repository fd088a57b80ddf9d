import { plural } from "@games/core-text";
import type { Topic } from "@games/core-text/check";
import { wordingOf } from "../explain/readings";
import { createRules } from "../notation/arguments";
import { type Entity, FOODS, INVINCIBLE_GHOST } from "../rules/entities";
import type { Reading, RuleOptions } from "../rules/readings";

export type TopicId = "format" | "start" | "food" | "ghosts" | "lives" | "extra-life" | "game-over";

/** The topic of an entity's own rule. */
export function topicOf(entity: Entity): TopicId {
  return entity === INVINCIBLE_GHOST ? "lives" : FOODS.some((food) => food === entity) ? "food" : "ghosts";
}

/** Each topic's title, and its rule under a reading. */
export function topics(optionsFor: (reading?: string) => RuleOptions): Record<TopicId, Topic> {
  const topic = (title: string, rule: (options: RuleOptions) => string): Topic => ({
    title,
    rule: (reading?: string): string => rule(optionsFor(reading)),
  });
  const inForce = (options: RuleOptions, ...readings: Reading[]): string =>
    readings.map((reading) => wordingOf(reading, options).description).join(" ");
  return {
    format: topic(
      "input and output",
      () =>
        "The input is one line of entities, separated by commas. Play them in order, and then print the total points and the lives gained.",
    ),
    start: topic("the start", (options) => {
      const { points, lives } = createRules(options);
      return `Pac-Man starts with ${plural(points, "point")} and ${plural(lives, "life", "lives")}. The total includes those points.`;
    }),
    food: topic(
      "food",
      () => `Each food has a fixed value: ${FOODS.map(({ name, points }) => `${name} ${points}`).join(", ")}.`,
    ),
    ghosts: topic(
      "vulnerable ghosts",
      (options) =>
        `Vulnerable ghosts are worth 200, 400, 800 and 1600 in succession, even with food between them. ${inForce(options, "fifthGhost", "ghostChain")}`,
    ),
    lives: topic("lost lives", () => "An invincible ghost takes one life, and leaves the score as it is."),
    "extra-life": topic(
      "extra lives",
      (options) =>
        `${inForce(options, "extraLife")} Reaching that score exactly is enough, and the new life adds to the lives left.`,
    ),
    "game-over": topic(
      "game over",
      (options) =>
        `${inForce(options, "gameOver")}${options.gameOver === "never" ? "" : " Entities after that are not played. If Pac-Man survives, it ends with the list."}`,
    ),
  };
}
