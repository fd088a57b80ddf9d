// The mistakes in going through the list of entities: where a program starts, and where it stops.
import { DOT, type Entity, INVINCIBLE_GHOST } from "../rules/entities";
import type { Rules } from "../rules/readings";
import { endingInDeath, rewriting } from "./avoid";
import { type KnownMistake, NO_ANSWER, printing, UNPREDICTABLE, type Variant } from "./variant";

const LAST_ENTITY =
  "If you read standard input, strip the line end that follows the last name. Otherwise see where your loop stops.";
const ENDS_WITH_LIST = "The game also ends at the end of the list.";

const selecting =
  (change: (entities: readonly Entity[]) => readonly Entity[]): Variant =>
  ({ select }) => ({ select: (entities) => change(select(entities)) });

/** An entity on which a program crashes. */
const UNKNOWN_NAME: Entity = {
  name: "",
  collide(): void {
    throw NO_ANSWER;
  },
};

/** Programs differ in what a life that is gained does to the number of passes, so that is not predicted. */
const AFTER_LAST_PASS: Entity = {
  name: "",
  collide(): void {
    throw UNPREDICTABLE;
  },
};
const MAX_PASSES = 10;

/** A program that starts the list again until Pac-Man dies. */
const replaying: Variant = (model) =>
  selecting((entities) => {
    const deaths = entities.filter((entity) => entity === INVINCIBLE_GHOST).length;
    if (deaths === 0) throw NO_ANSWER;
    const passes = Math.min(MAX_PASSES, Math.ceil(model.lives / deaths));
    return [...Array<readonly Entity[]>(passes).fill(entities).flat(), AFTER_LAST_PASS];
  })(model);

export function listMistakes(rules: Rules): KnownMistake[] {
  return [
    {
      id: "first-entity-skipped",
      topic: "format",
      hint: "The first entity is not played. The input has no header, and starts with an entity.",
      variants: [selecting((entities) => entities.slice(1))],
      avoid: rewriting((entities) => [DOT, ...entities]),
    },
    {
      id: "last-entity-skipped",
      topic: "format",
      hint: `The last entity is not played. ${LAST_ENTITY}`,
      variants: [
        selecting((entities) => entities.slice(0, -1)),
        // A loop that tests for its end only after a step runs off a list of one.
        selecting((entities) => (entities.length > 1 ? entities.slice(0, -1) : [...entities, UNKNOWN_NAME])),
      ],
      avoid: rewriting((entities) => [...entities, DOT]),
    },
    {
      id: "line-end-kept",
      topic: "format",
      hint: `The program gives no total if it gets as far as the last entity. ${LAST_ENTITY}`,
      variants: [selecting((entities) => [...entities.slice(0, -1), UNKNOWN_NAME])],
      avoid: endingInDeath(rules, true),
    },
    {
      id: "line-not-split",
      topic: "format",
      hint: "A line with more than one entity scores nothing. Split it at the commas.",
      variants: [selecting((entities) => (entities.length > 1 ? [] : entities))],
    },
    {
      id: "ends-only-at-death",
      topic: "game-over",
      checkpoint: "end-of-list",
      hint: `The program gives its totals only if Pac-Man dies. ${ENDS_WITH_LIST}`,
      variants: [printing((answer, { gameOver }) => (gameOver ? answer : undefined))],
      avoid: endingInDeath(rules, false),
    },
    {
      id: "list-played-again",
      topic: "game-over",
      checkpoint: "end-of-list",
      hint: `The list is played again and again, until Pac-Man dies. ${ENDS_WITH_LIST}`,
      variants: [replaying],
      avoid: endingInDeath(rules, false),
    },
  ];
}
