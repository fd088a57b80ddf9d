import { inRange, optionsOf } from "@games/core-text";
import { type GenerateOptions, Random } from "@games/core-text/random";
import { formatJson } from "../notation/format";
import { type Move, playMove, START, type State } from "../rules/game";
import { COIN, coinValue, DOUBLE_COIN, ENEMY, type Level, lastTile, NOTHING, PIT, TILE } from "../rules/level";

/**
 * A random level that can be completed, with inputs that end the game one way or the other, as one line of JSON.
 * `size` is the number of tiles and of inputs: 2 to 1,000,000, and by default the kata's 10.
 */
export function generate(options: GenerateOptions): string {
  const { seed, size = 10 } = optionsOf(options);
  const random = new Random(seed);
  const level = designLevel(random, inRange("size", size, 2, 1_000_000));
  const fatalInput = random.chance(45) ? random.int(0, size >> 1) : size;
  const moves: Move[] = [];
  for (let state = START; moves.length < size; state = playMove(level, state, moves.at(-1) as Move)) {
    moves.push(chooseMove(random, level, state, size - moves.length, moves.length >= fatalInput));
  }
  return formatJson({ level, inputs: moves.join("") });
}

/** No two hazards are neighbours, so a jump clears each. Most have a coin above them, as a reward. */
function designLevel(random: Random, tiles: number): Level {
  const sky: string[] = [];
  const ground: string[] = [];
  for (let tile = 0; tile < tiles; tile++) {
    const isHazard = ground.at(-1) === TILE && random.chance(38);
    ground.push(isHazard ? random.pick([PIT, ENEMY]) : TILE);
    sky.push(random.chance(isHazard ? 60 : 40) ? random.pick([COIN, COIN, DOUBLE_COIN]) : NOTHING);
  }
  return { sky: sky.join(""), ground: ground.join("") };
}

function chooseMove(random: Random, level: Level, state: State, inputsLeft: number, wantsToLose: boolean): Move {
  if (state.status !== "playing") return random.pick<Move>(["F", "U", "J"]);
  // Jumping all the way is the quickest end, so any move will do that leaves enough inputs for that.
  const leavesEnough = (move: Move): boolean => {
    const after = playMove(level, state, move);
    return after.status !== "playing" || lastTile(level) - after.tile <= 2 * (inputsLeft - 1);
  };
  const choices: Move[] = coinValue(level.sky[state.tile]) > 0 ? ["F", "J", "U", "U"] : ["F", "F", "F", "J", "J", "U"];
  const inTime = choices.filter(leavesEnough);
  const asPlanned = inTime.filter((move) => (playMove(level, state, move).status === "game-over") === wantsToLose);
  return random.pick(asPlanned.length > 0 ? asPlanned : inTime);
}
