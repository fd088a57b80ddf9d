import { plural } from "@games/core-text";
import type { Checkpoint } from "@games/core-text/check";
import { foodWorth } from "../generate/food";
import { formatSequence } from "../notation/format";
import { DOT, type Entity, FOODS, type Food, INVINCIBLE_GHOST, VULNERABLE_GHOST } from "../rules/entities";
import { POINTS_PER_LIFE, type Rules } from "../rules/readings";
import { MAX_ENTITIES } from "./avoid";
import type { TopicId } from "./topics";
import type { Part } from "./variant";

interface Definition extends Omit<Checkpoint, "cases"> {
  readonly topic: TopicId;
  readonly part?: Part;
  readonly cases: readonly (readonly Entity[])[];
}

const GHOST = VULNERABLE_GHOST;
const DEATH = INVINCIBLE_GHOST;
const [CHERRY, KEY] = [FOODS[1], FOODS.at(-1)] as [Food, Food];
/** However many lives a user asks for, a case stays short. */
const MAX_DEATHS = 300;

const times = (count: number, ...entities: Entity[]): Entity[] => Array.from({ length: count }, () => entities).flat();
const unclear = (question: string): string => `The original statement leaves open ${question}.`;
const EVERY_OR_ONCE = unclear("whether every 10,000 points give a life, or only the first");
const foodId = ({ name }: Entity): string => name.toLowerCase();

function food(entity: Food, { points }: Rules, ...dependsOn: string[]): Definition {
  // A second piece must not earn a life, or a fault in that rule would be blamed on this food.
  const canEatTwo = entity !== DOT && (points % POINTS_PER_LIFE) + 2 * entity.points < POINTS_PER_LIFE;
  const title = `${entity.name} is worth ${entity.points} points`;
  return {
    id: foodId(entity),
    topic: "food",
    title,
    cases: canEatTwo ? [[entity], [entity, entity]] : [[entity]],
    part: "points",
    dependsOn: ["prints-points", ...dependsOn],
  };
}

function basics(rules: Rules): Definition[] {
  const { points, lives } = rules;
  return [
    {
      id: "prints-points",
      topic: "format",
      title: "the program prints the total points, and ends normally",
      cases: [[DOT]],
      habit: "printing",
      part: "points-printed",
    },
    {
      id: "prints-lives-gained",
      topic: "format",
      title: "the lives gained are printed",
      cases: [[DOT]],
      habit: "incomplete",
      part: "lives-printed",
      dependsOn: ["prints-points"],
    },
    // This ghost is the only entity with no points, so it comes early: the starting score is read from it.
    {
      id: "invincible-ghost",
      topic: "lives",
      title: "Pac-Man can meet an invincible ghost",
      cases: [[DEATH]],
      part: "points-printed",
      dependsOn: ["prints-points"],
    },
    {
      id: "starting-points",
      topic: "start",
      title: `Pac-Man starts with ${plural(points, "point")}`,
      cases: [[DEATH]],
      part: "points",
      fallbacks: [DOT.name],
      dependsOn: ["invincible-ghost"],
    },
    food(DOT, rules, "starting-points"),
    {
      id: "commas",
      topic: "format",
      title: "every entity of a comma-separated line is played",
      cases: [times(2, DOT)],
      part: "points",
      dependsOn: ["dot"],
    },
    {
      id: "food-takes-no-life",
      topic: "lives",
      title: "food takes no life",
      cases: [times(Math.min(lives, MAX_DEATHS) + 2, DOT)],
      part: "points",
      dependsOn: ["commas"],
      earnedBy: ["game-ends"],
    },
    ...FOODS.filter((each) => each !== DOT && each !== KEY).map((each) => food(each, rules, "commas")),
  ];
}

function ghosts(): Definition[] {
  const common = { topic: "ghosts", part: "points" } as const;
  return [
    {
      ...common,
      id: "first-ghost",
      title: "the first vulnerable ghost is worth 200 points",
      cases: [[GHOST]],
      dependsOn: ["prints-points", "starting-points"],
    },
    {
      ...common,
      id: "ghosts-double",
      title: "the next ghosts are worth 400, 800 and 1600",
      cases: [times(2, GHOST), times(3, GHOST), times(4, GHOST)],
      dependsOn: ["first-ghost", "commas"],
    },
    {
      ...common,
      id: "food-between-ghosts",
      title: "food between ghosts does not break the succession",
      cases: [DOT, CHERRY].map((between) => [GHOST, between, GHOST]),
      dependsOn: ["ghosts-double", "cherry"],
    },
    {
      ...common,
      id: "fifth-ghost",
      title: "the fifth ghost and later ones have the right value",
      cases: [times(5, GHOST), times(6, GHOST), times(9, GHOST)],
      dependsOn: ["ghosts-double", "extra-life"],
      caveat: unclear("whether ghosts then stay at 1600 or start again at 200"),
    },
    {
      ...common,
      id: "death-between-ghosts",
      title: "a ghost after a lost life has the right value",
      cases: [
        [GHOST, DEATH, GHOST],
        [GHOST, GHOST, DEATH, GHOST, GHOST],
      ],
      dependsOn: ["ghosts-double", "plays-on"],
      caveat: unclear("whether a lost life breaks the succession"),
    },
  ];
}

function lostLives(rules: Rules): Definition[] {
  const count = Math.min(rules.lives, MAX_DEATHS);
  const allLives = times(count, DEATH);
  return [
    {
      id: "death-keeps-points",
      topic: "lives",
      title: "an invincible ghost takes no points",
      cases: [[DEATH], [DOT, DEATH]],
      part: "points",
      dependsOn: ["commas"],
      earnedBy: ["game-ends"],
    },
    {
      id: "end-of-list",
      topic: "game-over",
      title: "the game also ends at the end of the list",
      cases: [[DOT]],
      part: "points-printed",
      dependsOn: ["prints-points"],
      earnedBy: ["commas"],
    },
    {
      id: "plays-on",
      topic: "game-over",
      title: "the game goes on while a life is left",
      cases: [[...times(Math.min(1, count - 1), DEATH), DOT]],
      part: "points",
      dependsOn: ["death-keeps-points", "no-early-life"],
      earnedBy: ["game-ends"],
    },
    {
      id: "starting-lives",
      topic: "start",
      title: `Pac-Man starts with ${plural(rules.lives, "life", "lives")}`,
      cases: [[...allLives.slice(1), DOT]],
      part: "points",
      dependsOn: ["plays-on"],
      earnedBy: ["game-over"],
    },
    {
      id: "one-life-at-a-time",
      topic: "lives",
      title: "an invincible ghost takes only one life",
      cases: [[...allLives.slice(1), CHERRY]],
      part: "points",
      dependsOn: ["starting-lives", "cherry"],
      earnedBy: ["game-over"],
    },
    {
      id: "game-ends",
      topic: "game-over",
      title: "the game ends when the lives run out",
      cases: [
        [...allLives, DEATH, DEATH, DOT],
        [...allLives, ...times(6, DEATH), CHERRY],
      ],
      part: "points",
      dependsOn: ["starting-lives", "cherry"],
    },
    {
      id: "game-over",
      topic: "game-over",
      title: "nothing is played after the last life is lost",
      cases: [
        [...allLives, DOT],
        [...allLives, CHERRY],
        [...allLives, GHOST],
        [...allLives, DOT, DOT],
        [...allLives, DEATH, DOT],
        [DOT, ...allLives],
        times(count + 6, DEATH, DOT),
      ],
      part: "points",
      dependsOn: ["game-ends", "first-ghost"],
    },
  ];
}

/** Food that takes the score to the `nth` multiple of 10,000 above the start, plus `extra` points. */
function foodToLife(rules: Rules, nth: number, extra = 0): Entity[] {
  const points = nth * POINTS_PER_LIFE - (rules.points % POINTS_PER_LIFE) + extra;
  // A Key alone reaches 10,000, so its own checkpoint needs these, and they must not need it.
  const pieces = foodWorth(points, FOODS.slice(0, -1));
  return pieces.length > 0 ? pieces : [DOT];
}

const FOOD_IDS = FOODS.slice(0, -1).map(foodId);

function extraLife(rules: Rules): Definition[] {
  const topic = "extra-life";
  const passed = foodToLife(rules, 1, 1000);
  return [
    {
      id: "no-early-life",
      topic,
      title: "no life is gained before 10,000 points",
      cases: [[DOT], foodToLife(rules, 1, -DOT.points)],
      dependsOn: ["food-takes-no-life", ...FOOD_IDS],
      earnedBy: ["extra-life"],
    },
    {
      id: "extra-life",
      topic,
      title: "passing 10,000 points gives a life",
      cases: [passed],
      dependsOn: ["no-early-life"],
    },
    {
      id: "exactly-10000",
      topic,
      title: "reaching exactly 10,000 points gives a life",
      cases: [foodToLife(rules, 1)],
      dependsOn: ["extra-life"],
    },
    food(KEY, rules, "exactly-10000"),
    {
      id: "life-given-once",
      topic,
      title: "the same 10,000 points give only one life",
      cases: [[...passed, DOT, DOT], foodToLife(rules, 2, -DOT.points)],
      dependsOn: ["exactly-10000"],
    },
    {
      id: "death-gives-no-life",
      topic,
      title: "a collision with no points gives no life",
      cases: [[...foodToLife(rules, 1), DEATH]],
      dependsOn: ["life-given-once", "starting-points"],
    },
    {
      id: "ghost-earns-life",
      topic,
      title: "a ghost's points count towards a life",
      cases: [[...foodToLife(rules, 1, -CHERRY.points), GHOST]],
      dependsOn: ["extra-life", "first-ghost"],
    },
    {
      id: "later-lives",
      topic,
      title: "the lives gained at 20,000 points and beyond are right",
      cases: [foodToLife(rules, 2), foodToLife(rules, 2, 1000), foodToLife(rules, 3, 1000), foodToLife(rules, 5, 1000)],
      dependsOn: ["life-given-once"],
      caveat: EVERY_OR_ONCE,
    },
  ];
}

function livesTogether(rules: Rules): Definition[] {
  const count = Math.min(rules.lives, MAX_DEATHS);
  const passed = foodToLife(rules, 1, 1000);
  // A dot after each death, so that the score shows how many deaths Pac-Man survived.
  const deaths = times(count + 4, DEATH, DOT);
  return [
    {
      id: "extra-life-is-usable",
      topic: "extra-life",
      title: "a life that is gained can be lost like any other",
      cases: [
        [...passed, ...deaths],
        [...times(count - 1, DEATH), ...passed, ...deaths],
        [...foodToLife(rules, 2, 1000), ...deaths],
      ],
      part: "points",
      dependsOn: ["game-over", "later-lives"],
      caveat: EVERY_OR_ONCE,
    },
    {
      id: "points-after-last-life",
      topic: "game-over",
      title: "no life is gained once all lives are lost",
      cases: [[...times(count, DEATH), ...passed, ...deaths]],
      dependsOn: ["extra-life-is-usable"],
      earnedBy: ["extra-life"],
    },
    {
      id: "long-line",
      topic: "format",
      title: `a line can have ${MAX_ENTITIES} entities`,
      cases: [times(MAX_ENTITIES, DOT), [CHERRY, ...times(MAX_ENTITIES - 1, DEATH)]],
      part: "points",
      dependsOn: ["later-lives", "game-over"],
    },
  ];
}

/** The checkpoints for a game's starting values. Each holds under every reading, and together they tell all apart. */
export function checkpoints(rules: Rules): Checkpoint[] {
  const allGhosts = ghosts();
  const definitions = [
    ...basics(rules),
    ...allGhosts.filter(({ caveat }) => caveat === undefined),
    ...extraLife(rules),
    ...lostLives(rules),
    ...allGhosts.filter(({ caveat }) => caveat !== undefined),
    ...livesTogether(rules),
  ];
  return definitions.map(({ cases, ...rest }) => ({ ...rest, cases: cases.map(formatSequence) }));
}
