import { inRange, optionsOf } from "@games/core-text";
import { type GenerateOptions, Random } from "@games/core-text/random";
import { formatSequence } from "../notation/format";
import { DOT, type Entity, FRUITS, INVINCIBLE_GHOST, VULNERABLE_GHOST } from "../rules/entities";
import { Game } from "../rules/game";
import { POINTS_PER_LIFE, rulesFor } from "../rules/readings";
import { foodWorth } from "./food";

/**
 * A random sequence in the form of the kata's own file, which has no `PowerPellet` and no line end. `size` is the
 * number of entities: 1 to 10,000,000, and by default 80. Some games stop a little short, on a multiple of 10,000.
 */
export function generate(options: GenerateOptions): string {
  const { seed, size = 80 } = optionsOf(options);
  inRange("size", size, 1, 10_000_000);
  const random = new Random(seed);
  const game = new Game(rulesFor({}));
  const entities: Entity[] = [];
  const meet = (entity: Entity, times: number = 1): void => {
    for (let count = 0; count < times && entities.length < size; count++) {
      entities.push(entity);
      game.collide(entity);
    }
  };
  const toNextLife = (): Entity[] => foodWorth(POINTS_PER_LIFE - (game.result.points % POINTS_PER_LIFE));
  const endsOnAMultiple = random.chance(20);
  const danger = random.pick([5, 15, 30, 40]);
  while (entities.length < size) {
    const room = size - entities.length;
    if (endsOnAMultiple && room <= 20 && !game.isOver) {
      const exact = toNextLife();
      if (exact.length <= room) return formatSequence([...entities, ...exact]);
    }
    if (random.chance(3)) for (const food of toNextLife()) meet(food);
    // A few dots, and then a death, some ghosts or a fruit. The last life is only taken near the end of the list.
    meet(DOT, random.int(0, Math.min(6, size >> 3)));
    if (random.chance(danger) && (room < 80 || game.result.lives > 1)) meet(INVINCIBLE_GHOST);
    else if (random.chance(35)) meet(VULNERABLE_GHOST, random.int(1, 3));
    else meet(random.pick(FRUITS));
  }
  return formatSequence(entities);
}
