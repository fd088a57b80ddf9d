import { FOODS, type Food } from "../rules/entities";

/** Food that adds up to `points`, smallest first. Like making change, it takes the largest piece that fits each time. */
export function foodWorth(points: number, foods: readonly Food[] = FOODS): Food[] {
  const pieces: Food[] = [];
  let missing = points;
  for (const food of foods.toReversed()) {
    for (; missing >= food.points; missing -= food.points) pieces.push(food);
  }
  return pieces.reverse();
}
