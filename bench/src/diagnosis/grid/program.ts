// A learner's Pac-Man program, with a switch for each fault. It shares no code with the game's own known mistakes.

/** The decisions in the program. A fault changes one of them. */
export interface Settings {
  readonly points: number;
  readonly lives: number;
  readonly food: Readonly<Record<string, number>>;
  readonly nextGhost: (worth: number) => number;
  readonly foodResetsGhosts: boolean;
  readonly livesPerGhost: number;
  readonly earnsLife: (points: number, nextLife: number) => boolean;
  readonly nextLife: (points: number, nextLife: number) => number;
  readonly givesLife: boolean;
  readonly isOver: (lives: number) => boolean;
  readonly played: (names: string[]) => string[];
}

export const RIGHT: Settings = {
  points: 5000,
  lives: 3,
  food: {
    Dot: 10,
    Cherry: 100,
    Strawberry: 300,
    Orange: 500,
    Apple: 700,
    Melon: 1000,
    Galaxian: 2000,
    Bell: 3000,
    Key: 5000,
  },
  nextGhost: (worth) => Math.min(1600, 2 * worth),
  foodResetsGhosts: false,
  livesPerGhost: 1,
  earnsLife: (points, nextLife) => points >= nextLife,
  nextLife: (_, nextLife) => nextLife + 10_000,
  givesLife: true,
  isOver: (lives) => lives <= 0,
  played: (names) => names,
};

/** The program's variables after a step. */
export interface State {
  readonly step: number;
  readonly name: string;
  readonly gain: number;
  readonly points: number;
  readonly lives: number;
  readonly gained: number;
  readonly hasEarnedLife: boolean;
}

export interface Played {
  readonly steps: readonly State[];
  readonly end: State;
  readonly isOver: boolean;
}

export function play(input: string, settings: Settings): Played {
  let { points, lives } = settings;
  let [gained, ghost, nextLife, isOver] = [0, 200, 10_000, false];
  const start = { step: 0, name: "", gain: 0, points, lives, gained, hasEarnedLife: false };
  const steps: State[] = [];
  for (const name of settings.played(input.trim().split(","))) {
    const gain = name === "VulnerableGhost" ? ghost : (settings.food[name] ?? 0);
    points += gain;
    if (name === "InvincibleGhost") lives -= settings.livesPerGhost;
    else if (name === "VulnerableGhost") ghost = settings.nextGhost(ghost);
    else if (settings.foodResetsGhosts) ghost = 200;

    const hasEarnedLife = settings.earnsLife(points, nextLife);
    if (hasEarnedLife) {
      gained++;
      if (settings.givesLife) lives++;
      nextLife = settings.nextLife(points, nextLife);
    }
    steps.push({ step: steps.length + 1, name, gain, points, lives, gained, hasEarnedLife });
    isOver = settings.isOver(lives);
    if (isOver) break;
  }
  return { steps, end: steps.at(-1) ?? start, isOver };
}
