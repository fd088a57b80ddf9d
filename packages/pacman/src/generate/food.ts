import { ENTITIES, Food } from "../rules/entities";

/** The kata's food, cheapest first. */
export const FOODS = ENTITIES.filter((entity) => entity instanceof Food) as [Food, ...Food[]];

/** Food that adds up to `points`, smallest first, in as few pieces as taking the largest each time gives. */
export function inFood(points: number): Food[] {
  const change: Food[] = [];
  let missing = points;
  for (const food of FOODS.toReversed()) {
    for (; missing >= food.points; missing -= food.points) change.push(food);
  }
  return change.reverse();
}
