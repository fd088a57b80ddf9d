// The judge blames the first checkpoint that fails, so each must pass when only a later rule is broken. That is hard
// at the start, because every game needs a move and an ending. The early checkpoints therefore look at one part of the
// answer, and their cases have spare inputs: if F is broken, a J after it still reaches the enemy.
import type { Checkpoint } from "@games/core-text/check";
import { formatJson } from "../notation/format";
import { COIN, coinValue, DOUBLE_COIN, ENEMY, isHazard, type Level, lastTile, PIT } from "../rules/level";
import type { Play } from "../rules/play";
import { tenTiles } from "./case";
import type { Part } from "./compare";
import { type Situation, situationsIn } from "./situations";
import type { TopicId } from "./topics";

interface Definition extends Pick<Checkpoint, "id" | "title" | "caveat" | "habit"> {
  readonly topic: TopicId;
  readonly part?: Part;
  readonly plays: readonly Play[];
  /** Plays that test the same rule with other moves, for a program that crashes on one move. */
  readonly fallbacks?: readonly Play[];
  /** Whether a move needs this rule. */
  isNeeded(situation: Situation): boolean;
}

const COINS = "°°°°°°°°°°";
const DOUBLE_COINS = "%%%%%%%%%%";
const WALK = "FFFFFFFFFF";
const LEAP = "JJJJJJJJJJ";
const ANY_ENDING = [tenTiles("", "_!", "JJJJF"), tenTiles("", "_", WALK), tenTiles("", "_", LEAP)];

const never = (): boolean => false;
const always = (): boolean => true;
const isForward = ({ move }: Situation): boolean => move === "F";
const isUp = ({ move }: Situation): boolean => move === "U";
const isJump = ({ move }: Situation): boolean => move === "J";
const completes = ({ after }: Situation): boolean => after.status === "completed";
const dies = ({ after }: Situation): boolean => after.status === "game-over";
const hasCoin = ({ sky }: Level, tile: number): boolean => coinValue(sky[tile]) > 0;
const ours = (reading: string): string =>
  `The original statement does not settle this. Our reading is that ${reading}.`;

const DEFINITIONS: readonly Definition[] = [
  {
    id: "sentence",
    topic: "format",
    title: "the answer is one of the kata's sentences",
    part: "wording",
    plays: [tenTiles("", "_!", "FJJJJ")],
    fallbacks: ANY_ENDING,
    isNeeded: always,
  },
  {
    id: "only-answer",
    topic: "format",
    title: "the answer is returned, or is all that is printed",
    habit: "printing",
    part: "wording",
    plays: [tenTiles("", "_!", "FJJJJ")],
    fallbacks: ANY_ENDING,
    isNeeded: never,
  },
  {
    id: "enemy",
    topic: "hazards",
    title: "landing on an enemy is game over",
    part: "ending",
    plays: [tenTiles("", "_!", "FJJJJ")],
    fallbacks: [tenTiles("", "_!", "JJJJF")],
    isNeeded: ({ landing }) => landing === ENEMY,
  },
  {
    id: "game-over-sentence",
    topic: "format",
    title: 'a lost game says "Game over!"',
    part: "worded ending",
    plays: [tenTiles("", "_!", "FJJJJ")],
    fallbacks: [tenTiles("", "_!", "JJJJF")],
    isNeeded: dies,
  },
  {
    id: "pit",
    topic: "hazards",
    title: "landing in a pit is game over",
    part: "ending",
    plays: [tenTiles("", "_ ", "FJJJJ")],
    fallbacks: [tenTiles("", "_ ", "JJJJF")],
    isNeeded: ({ landing }) => landing === PIT,
  },
  {
    id: "game-over-is-final",
    topic: "hazards",
    title: "a lost game stays lost",
    part: "ending",
    plays: [tenTiles("", "_!!!!_", "FJJJJ")],
    fallbacks: [tenTiles("", "_!!!!_", "JJJJF")],
    isNeeded: (each) => dies(each) && each.inputsLeft > 0,
  },
  {
    id: "no-early-end",
    topic: "end",
    title: "the level is not completed after the first moves",
    part: "ending",
    plays: [tenTiles("", "____!", "FFFFJJJJ")],
    fallbacks: [tenTiles("", "____!", "JJJJF")],
    isNeeded: ({ after }) => after.status === "playing",
  },
  {
    id: "forward-moves",
    topic: "forward",
    title: "F moves the player on",
    part: "ending",
    plays: [tenTiles("", "_!", WALK), tenTiles("", "____!", WALK)],
    isNeeded: isForward,
  },
  {
    id: "no-coins",
    topic: "coins",
    title: "with no coin, the score is 0",
    part: "score",
    plays: [tenTiles("", "___!", "UJUFFFFFFF")],
    fallbacks: [tenTiles("", "___!", "UFFFFFFFFF"), tenTiles("", "___!", LEAP)],
    isNeeded: always,
  },
  {
    id: "coin-scores",
    topic: "coins",
    title: "a coin gives points",
    part: "any points",
    plays: [tenTiles(COINS, "___!", "UJUFFFFFFF")],
    fallbacks: [tenTiles(COINS, "___!", "UFFFFFFFFF"), tenTiles(COINS, "___!", LEAP)],
    isNeeded: ({ overhead }) => overhead === COIN,
  },
  {
    id: "double-coin-scores",
    topic: "coins",
    title: "a double coin gives points",
    part: "any points",
    plays: [tenTiles(DOUBLE_COINS, "___!", "UJUFFFFFFF")],
    fallbacks: [tenTiles(DOUBLE_COINS, "___!", "UFFFFFFFFF"), tenTiles(DOUBLE_COINS, "___!", LEAP)],
    isNeeded: ({ overhead }) => overhead === DOUBLE_COIN,
  },
  {
    id: "up-collects",
    topic: "up",
    title: "U collects a coin",
    part: "any points",
    plays: [tenTiles(COINS, "____!", "UFFFFFFFFF")],
    isNeeded: (each) => isUp(each) && each.points > 0,
  },
  {
    id: "safe-tile",
    topic: "hazards",
    title: "landing on _ is safe",
    part: "any points",
    plays: [tenTiles("  °°", "____!", LEAP)],
    fallbacks: [tenTiles(" °°°", "____!", "UFUFFFFFFF")],
    isNeeded: (each) => !dies(each),
  },
  {
    id: "forward-reaches",
    topic: "forward",
    title: "F brings the player to a coin further on",
    part: "any points",
    plays: [tenTiles("    °°", "_____!", "FFFFJFFFFF")],
    fallbacks: [tenTiles("    °°", "_____!", "FFFFUFFFFF")],
    isNeeded: isForward,
  },
  {
    id: "jump-moves",
    topic: "jump",
    title: "J moves the player on",
    part: "ending",
    plays: [tenTiles("", "_!", LEAP)],
    isNeeded: isJump,
  },
  {
    id: "forward-one-tile",
    topic: "forward",
    title: "F misses no tile, from the first one on",
    part: "ending",
    plays: [tenTiles("", "_!_", WALK), tenTiles("", "___ _", WALK)],
    isNeeded: isForward,
  },
  {
    id: "jump-lands",
    topic: "jump",
    title: "J can land on a pit or an enemy",
    part: "ending",
    plays: [tenTiles("", "__!_", LEAP), tenTiles("", "____ _", LEAP)],
    isNeeded: (each) => isJump(each) && dies(each),
  },
  {
    id: "up-stays",
    topic: "up",
    title: "U stays on the same tile",
    part: "ending",
    plays: [tenTiles("", "__!_", "UJJJJJJJJJ"), tenTiles("", "_!_", "UFFFFFFFFF")],
    isNeeded: isUp,
  },
  {
    id: "up-overhead",
    topic: "up",
    title: "U collects the coin right above the player",
    part: "any points",
    plays: [tenTiles("°", "_!", "UFJ"), tenTiles("%", "_!", "UFJ")],
    isNeeded: (each) => isUp(each) && each.points > 0,
  },
  {
    id: "jump-collects",
    topic: "jump",
    title: "J collects the coin above the next tile",
    part: "any points",
    plays: [tenTiles(" °", "___!", "JFFFFFFFFF"), tenTiles(" %", "___!", "JFFFFFFFFF")],
    isNeeded: (each) => isJump(each) && each.points > 0,
  },
  {
    id: "jump-two-tiles",
    topic: "jump",
    title: "J lands two tiles on",
    part: "any points",
    plays: [tenTiles("   °", "_____!", "JJFFFFFFFF"), tenTiles("     °", "_______!", "JJJFFFFFFF")],
    isNeeded: isJump,
  },
  {
    id: "last-tile",
    topic: "end",
    title: "landing on the last tile completes the level",
    part: "ending",
    plays: [tenTiles("", "_", "FFFFFFFFF"), tenTiles("", "_", "FJJJJ")],
    isNeeded: completes,
  },
  {
    id: "completed-sentence",
    topic: "format",
    title: 'a completed level says "Level completed!"',
    part: "worded ending",
    plays: [tenTiles("", "_", "FFFFFFFFF")],
    isNeeded: completes,
  },
  {
    id: "last-tile-but-one",
    topic: "end",
    title: "the game goes on until the last tile",
    part: "any points",
    plays: [tenTiles("         °", "_", LEAP)],
    fallbacks: [tenTiles("        °", "_", "JJJJUF")],
    isNeeded: ({ level, before }) => before.tile === lastTile(level) - 1,
  },
  {
    id: "jump-clears",
    topic: "jump",
    title: "J passes over a pit or an enemy",
    part: "ending",
    plays: [tenTiles("", "_!_", "JFFFFFFF"), tenTiles("", "__ _", "FJFFFFFF")],
    isNeeded: (each) => isJump(each) && isHazard(each.level.ground[each.before.tile + 1]),
  },
  {
    id: "coin-value",
    topic: "coins",
    title: "a coin is worth 25",
    part: "score",
    plays: [tenTiles("°", "_", "UFJJJJ"), tenTiles(" °", "_", "JFJJJ")],
    isNeeded: ({ overhead }) => overhead === COIN,
  },
  {
    id: "double-coin-value",
    topic: "coins",
    title: "a double coin is worth 50",
    part: "score",
    plays: [tenTiles("%", "_", "UFJJJJ"), tenTiles(" %", "_", "JFJJJ")],
    isNeeded: ({ overhead }) => overhead === DOUBLE_COIN,
  },
  {
    id: "coins-add-up",
    topic: "coins",
    title: "the coins' points add up",
    part: "score",
    plays: [tenTiles("°%°%", "_", "UJUJFJJ"), tenTiles("%°%°", "_", "UJUJFJJ")],
    isNeeded: ({ points, before }) => points > 0 && before.score > 0,
  },
  {
    id: "fresh-start",
    topic: "format",
    title: "each call starts a new game",
    habit: "state",
    part: "any points",
    plays: [tenTiles("°%°%", "_", "UJUJFJJ"), tenTiles("°%°%°%°%°%", "_!_", "UFUJUJUJJJ")],
    isNeeded: never,
  },
  {
    id: "coin-once",
    topic: "coins",
    title: "a coin is collected only once",
    part: "score",
    caveat: ours("a coin is gone once it is collected"),
    plays: [tenTiles("°", "_", "UUFJJJJ"), tenTiles(" %", "_", "FUUUJJJJ")],
    isNeeded: ({ overhead, points }) => coinValue(overhead) > points,
  },
  {
    id: "forward-collects-nothing",
    topic: "forward",
    title: "F collects nothing",
    part: "score",
    plays: [tenTiles("°%°%°%°%", "_", "FFFFFFFFF")],
    isNeeded: (each) =>
      isForward(each) && (hasCoin(each.level, each.before.tile) || hasCoin(each.level, each.after.tile)),
  },
  {
    id: "jump-collects-one",
    topic: "jump",
    title: "J collects nothing where it starts or lands",
    part: "score",
    plays: [tenTiles("° % ° %", "_", "JJJJF")],
    isNeeded: (each) => isJump(each) && (hasCoin(each.level, each.before.tile) || hasCoin(each.level, each.after.tile)),
  },
  {
    id: "past-the-end",
    topic: "end",
    title: "a jump past the last tile completes the level",
    part: "ending",
    plays: [tenTiles("", "_", "JJJJJ")],
    isNeeded: ({ landing }) => landing === undefined,
  },
  {
    id: "last-coin",
    topic: "jump",
    title: "J collects the coin above the last tile",
    part: "score",
    plays: [tenTiles("         %", "_", "JJJJJ")],
    isNeeded: ({ landing, points }) => landing === undefined && points > 0,
  },
  {
    id: "last-input",
    topic: "end",
    title: "the last input can end the game",
    plays: [tenTiles("", "_", "UFFFFFFFFF"), tenTiles("", "_", "UUUUUJJJJJ"), tenTiles("", "_!", "UUUUUUUUUF")],
    isNeeded: ({ inputsLeft }) => inputsLeft === 0,
  },
  {
    id: "inputs-after-completing",
    topic: "end",
    title: "inputs after the level is completed are not played",
    plays: [tenTiles("         %", "_", "FJJJJ"), tenTiles("", "_", "FJJJJFJFJF")],
    isNeeded: (each) => completes(each) && each.inputsLeft > 0,
  },
  {
    id: "inputs-after-game-over",
    topic: "hazards",
    title: "no coin is collected after game over",
    plays: [tenTiles(" °%", "_!_", "FUJ"), tenTiles(" %°", "_ _", "FUJ")],
    isNeeded: (each) => dies(each) && each.inputsLeft > 0,
  },
  {
    id: "score-at-game-over",
    topic: "hazards",
    title: "game over keeps the score so far",
    plays: [tenTiles("°%", "___!_", "UJF"), tenTiles("%°", "___ _", "UJF")],
    isNeeded: (each) => dies(each) && each.before.score > 0,
  },
  {
    id: "coin-on-fatal-jump",
    topic: "coins",
    title: "a coin collected on a fatal jump counts",
    caveat: ours("the coin is collected in the air, before the landing"),
    plays: [tenTiles(" °", "__!_", "J"), tenTiles(" %", "__ _", "J")],
    isNeeded: (each) => dies(each) && each.points > 0,
  },
  {
    id: "hazard-on-last-tile",
    topic: "hazards",
    title: "a pit or an enemy on the last tile is fatal",
    caveat: ours("the landing is checked before the level is completed"),
    plays: [tenTiles("", "_________!", "FFFFFFFFF"), tenTiles("", "_________ ", "FJJJJ")],
    isNeeded: (each) => dies(each) && each.after.tile === lastTile(each.level),
  },
  {
    id: "over-last-hazard",
    topic: "end",
    title: "a pit or an enemy on the last tile can be jumped over",
    caveat: ours("landing past the last tile completes the level, whatever that tile holds"),
    plays: [tenTiles("", "_________!", "JJJJJ"), tenTiles("", "_________ ", "JJJJJ")],
    isNeeded: ({ landing, level }) => landing === undefined && isHazard(level.ground.at(-1)),
  },
];

/** Each shows that a program follows the player from tile to tile, and does not guess the ending from the ground. */
const PLAYS_MOVES = ["forward-reaches", "jump-two-tiles", "jump-clears"];
const SCORES_COINS = ["coin-scores", "double-coin-scores"];

/** The checkpoints. Each depends on the earlier ones whose rules its plays need. */
export function checkpoints(): Checkpoint[] {
  return DEFINITIONS.map(({ plays, fallbacks, isNeeded: _, ...described }, index) => {
    const situations = plays.flatMap(situationsIn);
    const earlier = DEFINITIONS.slice(0, index).filter(({ isNeeded }) => situations.some(isNeeded));
    const isScoreless = described.topic !== "format" && situations.every(({ points }) => points === 0);
    return {
      ...described,
      cases: plays.map((play) => formatJson(play)),
      fallbacks: fallbacks?.map((play) => formatJson(play)),
      dependsOn: earlier.map(({ id }) => id),
      earnedBy: isScoreless ? (described.part === "ending" ? PLAYS_MOVES : SCORES_COINS) : undefined,
    };
  });
}
