/** The decisions that a game leaves open. Replace any of them to change a rule. */
export interface Rules {
  /** The starting score. */
  readonly points: number;
  /** The starting number of lives. */
  readonly lives: number;
  /** Whether the game ends when a loss leaves this many lives. */
  endsGame(lives: number): boolean;
  /** What a ghost is worth, given how many were eaten before it in the succession. */
  ghostPoints(eaten: number): number;
  /** How many ghosts of a succession still count after a life is lost. */
  successionAfterDeath(eaten: number): number;
  /** How many lives a score is worth in all. A life is gained each time this grows, so the starting score gives none. */
  livesEarned(points: number): number;
}

/** The readings of the statement, and the starting values. Each is optional. */
export interface RuleOptions {
  /** When lives end the game. Default: `zero`. */
  readonly gameOver?: "zero" | "below-zero" | "never" | undefined;
  /** What a lost life does to the succession of ghosts. Default: `keep`. */
  readonly ghostChain?: "keep" | "reset-on-death" | undefined;
  /** What follows the ghost worth 1600. Default: `cap`. */
  readonly fifthGhost?: "cap" | "restart" | "double" | undefined;
  /** Which multiples of 10,000 give a life. Default: `every`. */
  readonly extraLife?: "every" | "once" | undefined;
  /** A whole number from 0. Default: 5000. */
  readonly points?: number | undefined;
  /** A whole number from 1. Default: 3. */
  readonly lives?: number | undefined;
  /** Keeps {@link Rules} from passing for options, where their functions would not be used. */
  readonly endsGame?: never;
}

/** The options that choose a reading of the statement. */
export type Reading = "gameOver" | "ghostChain" | "fifthGhost" | "extraLife";

const STARTING_POINTS = 5000;
const STARTING_LIVES = 3;
/** What the ghosts of a succession are worth, in order. */
export const GHOST_POINTS = [200, 400, 800, 1600] as const;
export const POINTS_PER_LIFE = 10_000;

/** For each open question, one strategy for each answer, the default first. */
const STRATEGIES = {
  gameOver: {
    zero: (lives: number): boolean => lives <= 0,
    "below-zero": (lives: number): boolean => lives < 0,
    never: (): boolean => false,
  },
  ghostChain: {
    keep: (eaten: number): number => eaten,
    "reset-on-death": (): number => 0,
  },
  fifthGhost: {
    cap: (eaten: number): number => GHOST_POINTS[Math.min(eaten, GHOST_POINTS.length - 1)] as number,
    restart: (eaten: number): number => GHOST_POINTS[eaten % GHOST_POINTS.length] as number,
    double: (eaten: number): number => GHOST_POINTS[0] * 2 ** eaten,
  },
  extraLife: {
    every: (points: number): number => Math.floor(points / POINTS_PER_LIFE),
    once: (points: number): number => (points < POINTS_PER_LIFE ? 0 : 1),
  },
} satisfies { [Name in Reading]: Record<NonNullable<RuleOptions[Name]>, unknown> };

/** The values of each reading, the default first. */
export const READINGS = Object.fromEntries(
  Object.entries(STRATEGIES).map(([name, strategies]) => [name, Object.keys(strategies)]),
) as unknown as { readonly [Name in Reading]: readonly NonNullable<RuleOptions[Name]>[] };

/** The rules for a reading of the statement, from options that are known to be valid. */
export function rulesFor(options: RuleOptions): Rules {
  return {
    points: options.points ?? STARTING_POINTS,
    lives: options.lives ?? STARTING_LIVES,
    endsGame: STRATEGIES.gameOver[options.gameOver ?? "zero"],
    successionAfterDeath: STRATEGIES.ghostChain[options.ghostChain ?? "keep"],
    ghostPoints: STRATEGIES.fifthGhost[options.fifthGhost ?? "cap"],
    livesEarned: STRATEGIES.extraLife[options.extraLife ?? "every"],
  };
}
