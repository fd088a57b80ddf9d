// The mistakes that learners often make. Each is a small change to the rules in force, or to what is printed.
import { plural } from "@games/core-text";
import { chosenValue, wordingOf } from "../explain/readings";
import { DOT, type Entity, FOODS, INVINCIBLE_GHOST, type ReadablePlayer } from "../rules/entities";
import { GHOST_POINTS, POINTS_PER_LIFE, type Reading, type RuleOptions, type Rules, rulesFor } from "../rules/readings";
import { listMistakes } from "./list-mistakes";
import { afterEach, insteadOf, type KnownMistake, printing, type Variant } from "./variant";

const [FIRST_GHOST, , , TOP_GHOST] = GHOST_POINTS;
const GHOST_RULE = "In succession, ghosts are worth 200, 400, 800 and 1600.";
const LIVES_LEFT =
  "The lives left are reported, not the lives gained. Count only the extra lives that the score earns.";
const NO_EXTRA_LIVES = { livesEarned: (): number => 0 };

const PRINTING_MISTAKES: readonly KnownMistake[] = [
  {
    id: "totals-swapped",
    topic: "format",
    hint: "The two totals are swapped: the points are printed as the lives gained.",
    variants: [
      printing((answer, { points, livesGained }) => ({ ...answer, points: livesGained, livesGained: points })),
    ],
    part: undefined,
  },
  {
    id: "lives-left-for-gained",
    topic: "format",
    checkpoint: "prints-lives-gained",
    hint: LIVES_LEFT,
    variants: [printing((answer) => ({ ...answer, livesGained: undefined }))],
    part: "lives-printed",
  },
  {
    id: "no-totals-at-game-over",
    topic: "format",
    checkpoint: "prints-points",
    hint: "The program gives no totals if Pac-Man dies. Print them however the game ends.",
    variants: [printing((answer, { gameOver }) => (gameOver ? undefined : answer))],
  },
];

/** One output does not show how its numbers move, so there the lives left are taken for the lives gained. */
export const LIVES_LEFT_IN_ONE_OUTPUT: KnownMistake = {
  id: "lives-left-for-gained",
  topic: "format",
  hint: LIVES_LEFT,
  variants: [printing((answer) => ({ ...answer, livesGained: answer.livesLeft }))],
  part: undefined,
};

const ghostsWorth =
  (worth: (eaten: number, right: Rules["ghostPoints"]) => number): Variant =>
  ({ ghostPoints }) => ({ ghostPoints: (eaten) => worth(eaten, ghostPoints) });
const successionBreaksOn = (entities: readonly Entity[]): Variant =>
  afterEach((entity, player) => entities.includes(entity) && player.startSuccession());

const GHOST_MISTAKES: readonly KnownMistake[] = [
  {
    id: "ghosts-not-scored",
    topic: "ghosts",
    hint: `A vulnerable ghost adds no points. ${GHOST_RULE}`,
    variants: [ghostsWorth(() => 0)],
  },
  {
    id: "ghosts-not-doubled",
    topic: "ghosts",
    hint: `Every ghost is scored as the first. ${GHOST_RULE}`,
    variants: [ghostsWorth(() => FIRST_GHOST)],
  },
  {
    id: "first-ghost-400",
    topic: "ghosts",
    hint: `The first ghost is scored as 400, so the succession starts one step too high. ${GHOST_RULE}`,
    variants: [
      ghostsWorth((eaten, right) => right(eaten + 1)),
      ghostsWorth((eaten, right) => 2 * right(eaten)),
      ghostsWorth((eaten) => FIRST_GHOST * 2 ** (eaten + 1)),
    ],
  },
  {
    id: "ghosts-add-200",
    topic: "ghosts",
    hint: `Each ghost is scored as 200 more than the last, not as twice as much. ${GHOST_RULE}`,
    variants: [GHOST_POINTS.length * FIRST_GHOST, TOP_GHOST, Infinity].map((top) =>
      ghostsWorth((eaten) => Math.min(FIRST_GHOST * (eaten + 1), top)),
    ),
  },
  ...[2, 3].flatMap((length): KnownMistake[] => [
    {
      id: "doubling-stops-early",
      topic: "ghosts",
      hint: `The ghosts stop doubling at ${GHOST_POINTS[length - 1]}. ${GHOST_RULE}`,
      variants: [ghostsWorth((eaten, right) => right(Math.min(eaten, length - 1)))],
    },
    {
      id: "succession-restarts-early",
      topic: "ghosts",
      hint: `The succession restarts at 200 after only ${length} ghosts. ${GHOST_RULE}`,
      variants: [ghostsWorth((eaten, right) => right(eaten % length))],
    },
  ]),
  {
    id: "succession-broken",
    topic: "ghosts",
    hint: "The succession of ghosts is broken by food in between. Food leaves the next ghost's value as it is.",
    variants: [[...FOODS, INVINCIBLE_GHOST], FOODS, [DOT], FOODS.slice(1)].map(successionBreaksOn),
  },
];

/** A program that gives lives in its own way, but counts them rightly. */
function countingApart(giveLives: Variant): Variant {
  return (model) => {
    const { points: start, livesEarned, print } = model;
    return {
      ...NO_EXTRA_LIVES,
      ...giveLives(model),
      print: (result) => print({ ...result, livesGained: livesEarned(result.points) - livesEarned(start) }),
    };
  };
}

const lifeIf = (test: (points: number) => boolean): Variant => {
  const giveLife = afterEach((_, player) => test(player.points) && player.gainLife());
  return (model) => ({ ...NO_EXTRA_LIVES, ...giveLife(model) });
};
const lifeOnEveryStep = lifeIf((points) => points >= POINTS_PER_LIFE);

const remainderDropped: Variant = ({ livesEarned }) => {
  let [count, lastAt] = [0, 0];
  return {
    livesEarned(points: number): number {
      if (livesEarned(points - lastAt) > 0) [count, lastAt] = [count + 1, points];
      return count;
    },
  };
};

const lifeAStepLate: Variant = ({ points: start, livesEarned, collide, print }) => {
  let before = start;
  return {
    collide(entity: Entity, player: ReadablePlayer): void {
      before = player.points;
      collide(entity, player);
    },
    print: (result) => {
      const unseen = livesEarned(result.points) - livesEarned(before);
      return print({ ...result, livesGained: result.livesGained - unseen, lives: result.lives - unseen });
    },
  };
};

function extraLifeMistakes({ points: start }: Rules): KnownMistake[] {
  const common = { topic: "extra-life", part: "lives" } as const;
  return [
    {
      ...common,
      id: "no-extra-life",
      hint: "No life is ever gained. Each time that the score reaches a new 10,000, give one and count it.",
      variants: [() => NO_EXTRA_LIVES],
    },
    {
      ...common,
      id: "greater-for-at-least",
      hint: "No life is gained at exactly 10,000 points, as when > is used for ≥. The score need not pass it.",
      variants: [
        ({ livesEarned }) => ({ livesEarned: (points) => livesEarned(points === start ? points : points - 1) }),
      ],
    },
    {
      ...common,
      id: "extra-life-ignores-start",
      hint: `Extra lives are counted without the starting points. The ${start} at the start count towards the 10,000.`,
      variants: [({ livesEarned }) => ({ livesEarned: (points) => livesEarned(Math.max(0, points - start)) })],
    },
    {
      ...common,
      id: "extra-life-only-on-exact-score",
      hint: "A life is gained only when the score lands exactly on a multiple of 10,000. Passing it gives the life too.",
      variants: [lifeIf((points) => points > 0 && points % POINTS_PER_LIFE === 0)],
    },
    {
      ...common,
      id: "remainder-dropped",
      hint: "The count towards the next life starts again from 0, so the points beyond the 10,000 are lost. Take 10,000 from it instead.",
      variants: [remainderDropped],
    },
    {
      ...common,
      id: "extra-life-a-step-late",
      hint: "A life that the last entity earns is not counted. Look for 10,000 points after each entity, not before it.",
      variants: [lifeAStepLate],
    },
    {
      ...common,
      id: "life-on-every-step",
      hint: "Past 10,000 points, a life is gained on every step. Each 10,000 gives only one.",
      variants: [lifeOnEveryStep],
    },
    {
      topic: "extra-life",
      id: "life-on-every-step",
      hint: "Past 10,000 points the lives never run out, as when one is given on every step. Each 10,000 gives only one.",
      variants: [countingApart(lifeOnEveryStep)],
    },
    {
      topic: "extra-life",
      id: "extra-life-not-given",
      hint: "An extra life is counted but not given. Add it to the lives left too, so that Pac-Man survives one more ghost.",
      variants: [countingApart(() => ({}))],
    },
  ];
}

function pointMistakes(rules: Rules): KnownMistake[] {
  return [
    {
      id: "starting-points-left-out",
      topic: "start",
      hint: `The starting points are left out. Pac-Man starts with ${rules.points}, and they are part of the total.`,
      variants: [() => ({ points: 0 }), printing((answer) => ({ ...answer, points: answer.points - rules.points }))],
    },
    {
      id: "food-not-scored",
      topic: "food",
      hint: "No food adds any points. Add each food's value to the total.",
      variants: [insteadOf(FOODS, () => {})],
    },
  ];
}

const noLifeLost: Variant = (model) =>
  insteadOf([INVINCIBLE_GHOST], (player) => model.successionAfterDeath(1) === 0 && player.startSuccession())(model);

/** No input tells a wrong count of lives from a wrong test for game over, so those are named together. */
export function lifeMistakes({ lives }: Rules): KnownMistake[] {
  const losesTwo = afterEach((entity, player) => entity === INVINCIBLE_GHOST && player.loseLife());
  const offByOne = (change: number, size: string, when: string): KnownMistake[] => [
    {
      id: `game-over-one-life-${when}`,
      topic: "game-over",
      hint: `The game ends one life ${when}, as if the test for game over were off by one. It ends when no life is left.`,
      variants: [({ endsGame }) => ({ endsGame: (left) => endsGame(left + change) })],
    },
    {
      id: `one-starting-life-${size}`,
      topic: "start",
      hint: `The game ends one life ${when}, as if Pac-Man started with ${plural(lives + change, "life", "lives")}, not ${lives}.`,
      variants: [() => ({ lives: lives + change })],
    },
  ];
  return [
    ...offByOne(-1, "short", "early"),
    ...offByOne(1, "too-many", "late"),
    {
      id: "game-never-ends",
      topic: "game-over",
      hint: "Entities are still played when all lives should be lost, as if nothing stopped the game. It ends when no life is left.",
      variants: [() => ({ endsGame: () => false })],
    },
    {
      id: "no-life-lost",
      topic: "lives",
      hint: "Entities are still played when all lives should be lost, as if an invincible ghost took no life. It takes one.",
      variants: [noLifeLost],
    },
    {
      id: "two-lives-lost",
      topic: "lives",
      hint: "An invincible ghost takes two lives. It should take one.",
      variants: [losesTwo],
    },
    {
      id: "game-over-at-first-death",
      topic: "game-over",
      hint: "The game ends at the first invincible ghost. It should go on while a life is left.",
      variants: [() => ({ endsGame: () => true })],
    },
    {
      id: "game-over-after-one-entity",
      topic: "game-over",
      hint: "The game stops after the first entity. It should go on while a life is left.",
      variants: [() => ({ select: (entities) => entities.slice(0, 1) })],
    },
  ];
}

/** Readings as mistakes. One that the check allows is never looked for, because the program passes by it. */
function otherReadings(options: RuleOptions): KnownMistake[] {
  const other = (id: string, name: Reading, value: string, rule: keyof Rules, what: string): KnownMistake[] => {
    const hint = `${what} ${wordingOf(name, options).description}`;
    const variants: Variant[] = [() => ({ [rule]: rulesFor({ [name]: value })[rule] })];
    const about =
      name === "extraLife" ? ({ topic: "extra-life", part: "lives" } as const) : ({ topic: "ghosts" } as const);
    return chosenValue(name, options) === value ? [] : [{ id, hint, variants, ...about }];
  };
  return [
    ...other("ghosts-keep-doubling", "fifthGhost", "double", "ghostPoints", "Your ghosts keep doubling past 1600."),
    ...other("succession-restarts", "fifthGhost", "restart", "ghostPoints", "Your fifth ghost is worth 200 again."),
    ...other(
      "death-breaks-succession",
      "ghostChain",
      "reset-on-death",
      "successionAfterDeath",
      "Your ghosts go back to 200 after a lost life.",
    ),
    ...other("only-one-extra-life", "extraLife", "once", "livesEarned", "Your program gives only one extra life."),
  ];
}

/** The mistakes that a program can make under some rule options. */
export function knownMistakes(options: RuleOptions): KnownMistake[] {
  const rules = rulesFor(options);
  return [
    ...listMistakes(rules),
    ...PRINTING_MISTAKES,
    ...pointMistakes(rules),
    ...lifeMistakes(rules),
    ...GHOST_MISTAKES,
    ...extraLifeMistakes(rules),
    ...otherReadings(options),
  ];
}
