import { plural } from "@games/core-text";
import { DOT, type Entity, FOODS, INVINCIBLE_GHOST, type ReadablePlayer, VULNERABLE_GHOST } from "../rules/entities";
import type { Result } from "../rules/game";
import { GHOST_POINTS, POINTS_PER_LIFE, type Rules } from "../rules/readings";
import { type TopicId, topicOf } from "./topics";
import type { Variant } from "./variant";

/** A mistake, and the ways in which programs make it. The hint is true of each of them. */
export interface KnownMistake {
  readonly id: string;
  readonly topic: TopicId;
  readonly hint: string;
  readonly variants: readonly Variant[];
  /** Whether it is a long shot, which is not worth naming beside a common mistake that fits too. */
  readonly isRare?: boolean;
  /** An entity on which such a program may do anything, so experiments leave it out. */
  readonly unpredictable?: Entity;
}

const [FIRST_GHOST, , , TOP_GHOST] = GHOST_POINTS;
const GHOST_RULE = "In succession, ghosts are worth 200, 400, 800 and 1600.";

const ghostsWorth = (ghostPoints: Rules["ghostPoints"]): Variant => ({ rules: { ghostPoints } });

/** A program that does something more after each collision. */
function afterEach(action: (entity: Entity, player: ReadablePlayer) => void, rules: Partial<Rules> = {}): Variant {
  return {
    rules,
    collide(entity: Entity, player: ReadablePlayer): void {
      entity.collide(player);
      action(entity, player);
    },
  };
}

function formatMistakes(): KnownMistake[] {
  return [
    {
      id: "first-entity-skipped",
      isRare: true,
      topic: "format",
      hint: "The first entity is not played. The input has no header, and starts with an entity.",
      variants: [{ select: (entities: readonly Entity[]) => entities.slice(1) }],
    },
    {
      id: "last-entity-skipped",
      isRare: true,
      topic: "format",
      hint: "The last entity is not played. It has no comma after it, and may have no line end.",
      variants: [{ select: (entities: readonly Entity[]) => entities.slice(0, -1) }],
    },
    {
      id: "line-not-split",
      isRare: true,
      topic: "format",
      hint: "A line with more than one entity scores nothing. Split it at the commas.",
      variants: [{ select: (entities: readonly Entity[]) => (entities.length > 1 ? [] : entities) }],
    },
    {
      id: "totals-swapped",
      topic: "format",
      hint: "The two totals are swapped: the points are printed as the lives gained.",
      variants: [{ print: ({ points, livesGained }: Result) => ({ points: livesGained, livesGained: points }) }],
    },
    {
      id: "lives-left-for-gained",
      topic: "format",
      hint: "The lives left are reported, not the lives gained. Count only the extra lives that the score earns.",
      variants: [{ print: ({ lives }: Result) => ({ livesGained: lives }) }],
    },
  ];
}

function ghostMistakes({ ghostPoints }: Rules): KnownMistake[] {
  const topic = "ghosts";
  const breaksOn = (breaks: (entity: Entity) => boolean): Variant =>
    afterEach((entity, player) => entity !== VULNERABLE_GHOST && breaks(entity) && player.startSuccession());
  return [
    {
      id: "ghosts-not-doubled",
      topic,
      hint: `Every ghost is scored as the first. ${GHOST_RULE}`,
      variants: [ghostsWorth(() => FIRST_GHOST)],
    },
    {
      id: "first-ghost-400",
      topic,
      hint: `The first ghost is scored as 400, so the succession starts one step too high. ${GHOST_RULE}`,
      variants: [
        ghostsWorth((eaten) => ghostPoints(eaten + 1)),
        ghostsWorth((eaten) => 2 * ghostPoints(eaten)),
        ghostsWorth((eaten) => Math.min(2 * ghostPoints(eaten), TOP_GHOST)),
      ],
    },
    {
      id: "ghosts-add-200",
      topic,
      hint: `Each ghost is scored as 200 more than the last, not as twice as much. ${GHOST_RULE}`,
      variants: [GHOST_POINTS.length * FIRST_GHOST, TOP_GHOST, Number.POSITIVE_INFINITY].map((top) =>
        ghostsWorth((eaten) => Math.min(FIRST_GHOST * (eaten + 1), top)),
      ),
    },
    ...[2, 3].flatMap((length): KnownMistake[] => [
      {
        id: "doubling-stops-early",
        topic,
        hint: `The ghosts stop doubling at ${ghostPoints(length - 1)}. ${GHOST_RULE}`,
        variants: [ghostsWorth((eaten) => ghostPoints(Math.min(eaten, length - 1)))],
      },
      {
        id: "succession-restarts-early",
        topic,
        hint: `The succession restarts at 200 after only ${length} ghosts. ${GHOST_RULE}`,
        variants: [ghostsWorth((eaten) => ghostPoints(eaten % length))],
      },
    ]),
    {
      id: "succession-broken",
      topic,
      hint: "The succession of ghosts is broken by food in between. Food leaves the next ghost's value as it is.",
      variants: [
        breaksOn(() => true),
        breaksOn((entity) => entity !== INVINCIBLE_GHOST),
        breaksOn((entity) => entity === DOT),
        breaksOn((entity) => entity !== INVINCIBLE_GHOST && entity !== DOT),
      ],
    },
  ];
}

function extraLifeMistakes({ points: start, livesEarned }: Rules): KnownMistake[] {
  const topic = "extra-life";
  const noLives = { livesEarned: (): number => 0 };
  return [
    {
      id: "greater-for-at-least",
      topic,
      hint: "> is used for ≥. Reaching 10,000 exactly gives a life; the score need not pass it.",
      variants: [{ rules: { livesEarned: (points: number) => livesEarned(points === start ? points : points - 1) } }],
    },
    {
      id: "extra-life-not-given",
      topic,
      hint: "An extra life is counted but not given. Add it to the lives left too, so that Pac-Man survives one more ghost.",
      variants: [
        { rules: noLives, print: ({ points }: Result) => ({ livesGained: livesEarned(points) - livesEarned(start) }) },
      ],
    },
    {
      id: "extra-life-ignores-start",
      topic,
      hint: `Extra lives are counted without the starting points. The ${start} at the start count towards the 10,000.`,
      variants: [{ rules: { livesEarned: (points: number) => livesEarned(points - start) } }],
    },
    {
      id: "extra-life-only-on-exact-score",
      topic,
      hint: "A life is gained only when the score lands exactly on a multiple of 10,000. Passing it gives the life too.",
      variants: [afterEach((_, player) => player.points % POINTS_PER_LIFE === 0 && player.gainLife(), noLives)],
    },
  ];
}

function pointMistakes(rules: Rules): KnownMistake[] {
  return [
    {
      id: "starting-points-left-out",
      topic: "start",
      hint: `The starting points are left out. Pac-Man starts with ${rules.points}, and they are part of the total.`,
      variants: [{ rules: { points: 0 } }, { print: ({ points }: Result) => ({ points: points - rules.points }) }],
    },
    {
      id: "food-not-scored",
      topic: "food",
      hint: "No food adds any points. Add each food's value to the total.",
      variants: [
        { collide: (entity: Entity, player: ReadablePlayer) => topicOf(entity) !== "food" && entity.collide(player) },
      ],
    },
  ];
}

function lifeMistakes(rules: Rules): KnownMistake[] {
  const losesTwo = (endsGame: Rules["endsGame"]): Variant =>
    afterEach((entity, player) => entity === INVINCIBLE_GHOST && player.loseLife(), { endsGame });
  // No input can tell these two apart, so they are always named together.
  const oneLifeShort = [{ rules: { lives: rules.lives - 1 } }];
  return [
    {
      id: "two-lives-lost",
      topic: "lives",
      hint: "An invincible ghost takes two lives. It should take one.",
      variants: [losesTwo(rules.endsGame), losesTwo((lives) => lives === 0)],
    },
    {
      id: "one-starting-life-short",
      topic: "start",
      hint: `The game ends one life early. One possible cause: Pac-Man starts with ${plural(rules.lives - 1, "life", "lives")}, not ${rules.lives}.`,
      variants: oneLifeShort,
    },
    {
      id: "game-over-one-life-early",
      topic: "game-over",
      hint: "The game ends one life early. One possible cause: the test for game over is off by one.",
      variants: oneLifeShort,
    },
    {
      id: "game-over-at-first-death",
      topic: "game-over",
      hint: "The game ends at the first invincible ghost. It should go on while a life is left.",
      variants: [{ rules: { endsGame: () => true } }],
    },
    {
      id: "game-over-after-one-entity",
      isRare: true,
      topic: "game-over",
      hint: "The game stops after the first entity. It should go on while a life is left.",
      variants: [{ select: (entities: readonly Entity[]) => entities.slice(0, 1) }],
    },
  ];
}

/** A test of a name that is the wrong way round, as with `if (strcmp(name, "Dot"))` in C. */
function invertedTests(): KnownMistake[] {
  const entities = [...FOODS, VULNERABLE_GHOST, INVINCIBLE_GHOST];
  return entities.map((tested, index) => {
    // In a chain of `else if`, the entities that are tested earlier are spared.
    const sparing = (spared: readonly Entity[]): Variant => ({
      collide: (entity: Entity, player: ReadablePlayer) =>
        entity !== tested && (spared.includes(entity) ? entity : tested).collide(player),
    });
    const separateIfs: Variant = {
      collide(entity: Entity, player: ReadablePlayer): void {
        if (entity !== tested) for (const each of [entity, tested]) each.collide(player);
      },
    };
    const chains = [[], entities.slice(0, index), [INVINCIBLE_GHOST], [VULNERABLE_GHOST, INVINCIBLE_GHOST]];
    return {
      id: `inverted-test-for-${tested.name.toLowerCase()}`,
      topic: topicOf(tested),
      hint: `Other entities are treated as ${tested.name}. The test for that name may be the wrong way round.`,
      variants: [separateIfs, ...chains.filter(({ length }) => length < entities.length - 1).map(sparing)],
      isRare: true,
      unpredictable: tested,
    };
  });
}

/** The mistakes that learners often make, as changes to the rules in force. */
export function knownMistakes(rules: Rules): KnownMistake[] {
  return [
    ...formatMistakes(),
    ...pointMistakes(rules),
    ...lifeMistakes(rules),
    ...ghostMistakes(rules),
    ...extraLifeMistakes(rules),
    ...invertedTests(),
  ];
}
