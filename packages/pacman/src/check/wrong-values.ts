import { plural } from "@games/core-text";
import { ordinal } from "../explain/steps";
import { type Entity, FOODS, INVINCIBLE_GHOST, type ReadablePlayer } from "../rules/entities";
import { GHOST_POINTS, type Rules } from "../rules/readings";
import type { KnownMistake } from "./mistakes";
import { predict, type Variant } from "./variant";

/** A number of points in the rules, which a program may have typed wrongly. */
interface Constant extends Pick<KnownMistake, "id" | "topic"> {
  readonly name: string;
  readonly value: number;
  /** A wrong value that is a known mistake of its own. */
  readonly known?: number | undefined;
  /** The program that has another value for it. */
  variant(value: number): Variant;
}

/** With more candidates than this, almost any total would fit one of them, so only likely slips are kept. */
const FEW = 3;

function constants(rules: Rules): Constant[] {
  const deathWorth = (value: number): Variant => ({
    collide(entity: Entity, player: ReadablePlayer): void {
      if (entity === INVINCIBLE_GHOST) player.score(value);
      entity.collide(player);
    },
  });
  return [
    ...FOODS.map((food): Constant => {
      const variant = (value: number): Variant => ({
        collide: (entity: Entity, player: ReadablePlayer) =>
          entity === food ? player.score(value) : entity.collide(player),
      });
      return { id: "wrong-food-value", topic: "food", name: food.name, value: food.points, variant };
    }),
    ...GHOST_POINTS.map((right, nth): Constant => {
      const known = nth === GHOST_POINTS.length - 1 ? right / 2 : undefined;
      // The wrong value is also used for any later ghost that is worth the same.
      const variant = (value: number): Variant => ({
        rules: {
          ghostPoints: (eaten: number) => (rules.ghostPoints(eaten) === right ? value : rules.ghostPoints(eaten)),
        },
      });
      return {
        id: "wrong-ghost-value",
        topic: "ghosts",
        name: `The ${ordinal(nth + 1)} ghost`,
        value: right,
        known,
        variant,
      };
    }),
    {
      id: "invincible-ghost-scored",
      topic: "lives",
      name: INVINCIBLE_GHOST.name,
      value: 0,
      variant: deathWorth,
    },
    {
      id: "wrong-starting-points",
      topic: "start",
      name: "The start",
      known: 0,
      value: rules.points,
      variant: (points: number) => ({ rules: { points } }),
    },
  ];
}

/** A food that is forgotten or has another food's value, or a zero too many or too few. */
function isLikelySlip({ topic, value }: Constant, used: number): boolean {
  const isMixedUp = topic === "food" && (used === 0 || FOODS.some(({ points }) => points === used));
  return isMixedUp || used === value * 10 || used === value / 10;
}

/** The wrong values that could account for a program's points on some entities. Each still has to be tested. */
export function wrongValues(entities: readonly Entity[], rules: Rules, points: number): KnownMistake[] {
  const pointsOf = (variant: Variant): number => predict(variant, entities, rules)?.points ?? Number.NaN;
  const expected = pointsOf({});
  const candidates = constants(rules).flatMap((constant) => {
    // Raising a value by 1 shows how many times it is used.
    const uses = pointsOf(constant.variant(constant.value + 1)) - expected;
    const used = constant.value + (points - expected) / uses;
    const isNew = used !== constant.value && used !== constant.known;
    return Number.isSafeInteger(used) && isNew ? [{ constant, used }] : [];
  });
  const isOneKind = new Set(entities).size === 1;
  return candidates.flatMap(({ constant, used }) => {
    const { id, topic, name, value, variant } = constant;
    const isRare = !isOneKind && !isLikelySlip(constant, used);
    if (isRare && (candidates.length > FEW || used < 0)) return [];
    const hint = `${name} is counted as ${plural(used, "point")}. It is worth ${value}.`;
    return [{ id, topic, hint, isRare, variants: [variant(used)] }];
  });
}
