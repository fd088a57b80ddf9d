// The mistakes that are too many to list, and are looked for only where a wrong output suggests them.
import { plural } from "@games/core-text";
import { explain, ordinal } from "../explain/steps";
import { type Entity, FOODS, INVINCIBLE_GHOST, type ReadablePlayer, VULNERABLE_GHOST } from "../rules/entities";
import { GHOST_POINTS, type Rules } from "../rules/readings";
import { without } from "./avoid";
import { lifeMistakes } from "./mistakes";
import type { Totals } from "./output/totals";
import { topicOf } from "./topics";
import {
  type Answer,
  afterEach,
  insteadOf,
  type KnownMistake,
  NO_ANSWER,
  UNPREDICTABLE,
  type Variant,
} from "./variant";

export function mistakesFor(
  entities: readonly Entity[],
  printed: Totals,
  expected: Answer,
  rules: Rules,
): KnownMistake[] {
  if (printed.points === undefined) return [...new Set(entities)].map(notHandled);
  const excess = printed.points.value - expected.points;
  const inPoints = excess === 0 ? [] : [...wrongValues(entities, excess, rules), ...invertedTests()];
  if (expected.livesGained !== undefined || printed.livesLeft === undefined) return inPoints;
  return [...inPoints, ...inLivesLeft(printed.livesLeft.value - expected.livesLeft, rules)];
}

function notHandled(entity: Entity): KnownMistake {
  const crash = (): never => {
    throw NO_ANSWER;
  };
  return {
    id: "entity-not-handled",
    topic: topicOf(entity),
    hint: `The program gives no total once it meets ${entity.name}. Check how that name is spelt, and the code that handles it.`,
    variants: [insteadOf([entity], crash)],
    avoid: without(entity),
  };
}

/** In a program that prints the lives left, a mistake about lives shows before the game ends. */
function inLivesLeft(excess: number, rules: Rules): KnownMistake[] {
  const lives = rules.lives + excess;
  const wrongStart: KnownMistake = {
    id: "wrong-starting-lives",
    topic: "start",
    hint: `Pac-Man starts with ${plural(lives, "life", "lives")}. He should start with ${rules.lives}.`,
    variants: [() => ({ lives })],
  };
  const isUnlisted = Number.isInteger(lives) && lives > 0 && Math.abs(excess) > 1;
  return [...lifeMistakes(rules), ...(isUnlisted ? [wrongStart] : [])].map((each) => ({ ...each, part: "lives" }));
}

/** A number of points in the rules, which a program may have typed wrongly. */
interface Constant extends Pick<KnownMistake, "id" | "topic" | "avoid"> {
  readonly name: string;
  readonly value: number;
  /** How many times the case uses it. */
  readonly uses: number;
  /** A wrong value that is a known mistake of its own. */
  readonly known?: number | undefined;
  /** The program that has another value for it. */
  variant(value: number): Variant;
}

function constants(entities: readonly Entity[], rules: Rules): Constant[] {
  const steps = [...explain(entities, rules)];
  const count = (entity: Entity, points: number): number =>
    steps.filter((step) => step.entity === entity && step.points === points).length;
  return [
    ...FOODS.map(
      (food): Constant => ({
        ...{ id: "wrong-food-value", topic: "food", name: food.name, value: food.points },
        uses: count(food, food.points),
        variant: (value) => insteadOf([food], (player) => player.score(value)),
        avoid: without(food),
      }),
    ),
    ...GHOST_POINTS.map(
      (right, nth): Constant => ({
        ...{ id: "wrong-ghost-value", topic: "ghosts", name: `The ${ordinal(nth + 1)} ghost`, value: right },
        uses: count(VULNERABLE_GHOST, right),
        known: nth === GHOST_POINTS.length - 1 ? right / 2 : undefined,
        // The wrong value is also used for any later ghost that is worth the same.
        variant:
          (value) =>
          ({ ghostPoints }) => ({
            ghostPoints: (eaten) => (ghostPoints(eaten) === right ? value : ghostPoints(eaten)),
          }),
      }),
    ),
    {
      ...{ id: "invincible-ghost-scored", topic: "lives", name: INVINCIBLE_GHOST.name, value: 0 },
      uses: count(INVINCIBLE_GHOST, 0),
      variant: (value) => afterEach((entity, player) => entity === INVINCIBLE_GHOST && player.score(value)),
    },
    {
      ...{ id: "wrong-starting-points", topic: "start", name: "The start", value: rules.points, uses: 1, known: 0 },
      variant: (points) => () => ({ points }),
    },
  ];
}

/** A food that is forgotten or has another food's value, or a zero too many or too few. */
function isLikelySlip({ topic, value }: Constant, used: number): boolean {
  const isMixedUp = topic === "food" && (used === 0 || FOODS.some(({ points }) => points === used));
  return isMixedUp || used === value * 10 || used === value / 10;
}

function wrongValues(entities: readonly Entity[], excess: number, rules: Rules): KnownMistake[] {
  // With many kinds of entity, almost any total fits some wrong value, so only likely slips are kept.
  const isSimple = new Set(entities).size <= 2;
  return constants(entities, rules).flatMap((constant) => {
    const { id, topic, name, value, uses, known, variant, avoid } = constant;
    const used = value + excess / uses;
    const isPossible = Number.isSafeInteger(used) && (used >= 0 || topic === "lives") && used !== known;
    if (!isPossible || !(isSimple || isLikelySlip(constant, used))) return [];
    const hint = `${name} is counted as ${plural(used, "point")}. It is worth ${value}.`;
    const spelling = topic === "food" && used === 0 ? " Check how its name is spelt." : "";
    return [{ id, topic, hint: hint + spelling, variants: [variant(used)], avoid }];
  });
}

/** A test of a name that is the wrong way round, as with `if (strcmp(name, "Dot"))` in C. */
function invertedTests(): KnownMistake[] {
  const entities = [...FOODS, VULNERABLE_GHOST, INVINCIBLE_GHOST];
  return entities.map((tested, index) => {
    const meeting =
      (met: (entity: Entity) => Entity[]): Variant =>
      () => ({
        collide(entity: Entity, player: ReadablePlayer): void {
          if (entity === tested) throw UNPREDICTABLE;
          for (const each of met(entity)) each.collide(player);
        },
      });
    // In a chain of `else if`, the entities that are tested earlier are spared.
    const chains = [[], entities.slice(0, index), [INVINCIBLE_GHOST], [VULNERABLE_GHOST, INVINCIBLE_GHOST]]
      .filter(({ length }) => length < entities.length - 1)
      .map((spared) => meeting((entity) => [spared.includes(entity) ? entity : tested]));
    return {
      id: `inverted-test-for-${tested.name.toLowerCase()}`,
      topic: topicOf(tested),
      hint: `Other entities are treated as ${tested.name}. The test for that name may be the wrong way round.`,
      variants: [meeting((entity) => [entity, tested]), ...chains],
    };
  });
}
