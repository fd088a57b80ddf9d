import { tinyRace } from "./tiny-race";

// The checkpoints' cases. Each uses as few rules as it can. Nothing in them is stranger than the statement's examples:
// the ground has no hole, the top row is empty, and a name is one word.

const FLAT = `
      |
______|`;
const LEDGE = `
       |
    ___|
_______|`;
const RAMP = `
      |
   ___|
__/___|`;
const HIGH_RAMP = `
     ___|
    /   |
   /    |
__/_____|`;
const SHORT_LEDGE = `
         |
    __   |
_________|`;
const SHORT_RAMP = `
   __    |
__/______|`;
const HILL = String.raw`
   __    |
__/__\___|`;
const HIGH_HILL = String.raw`
     __      |
    /  \     |
   /    \    |
__/______\___|`;
const SMALL_LOOP = String.raw`
   __    |
  /  \   |
__\__/___|`;
const LOOP = String.raw`
    ___      |
   /   \     |
  /     \    |
  \     /    |
___\___/_____|`;
const RAISED_LOOP = String.raw`
       __      |
      /  \     |
    __\__/__   |
   /           |
__/____________|`;

// The statement's limits.
const [MAX_WIDTH, MAX_HEIGHT, MAX_NAME] = [500, 99, 30];

const WIDEST = `\n${"________|".padStart(MAX_WIDTH)}\n${"|".padStart(MAX_WIDTH, "_")}`;
/** One ramp up to the highest track. The score does not fit in 16 bits with a sign. */
const LARGEST = Array.from({ length: MAX_HEIGHT - 1 }, (_, row) => {
  const terrain = row === MAX_HEIGHT - 2 ? "_".repeat(MAX_WIDTH) : "/";
  return `\n${(" ".repeat(row + 2) + terrain).padEnd(MAX_WIDTH).slice(0, MAX_WIDTH - 1)}|`;
})
  .map((line, row) => (row === 0 ? line.replaceAll(" ", "_") : line))
  .toReversed()
  .join("");

export const CASES = {
  // Riding
  ground: tinyRace(FLAT, ""),
  onlyFinish: tinyRace("\n|", ""),
  scenery: tinyRace(
    `
      |
      |
      |
      |
      |
      |
      |
  __  |
      |
   __ |
______|`,
    "",
  ),
  twoRiders: tinyRace(FLAT, "", ""),
  threeRiders: tinyRace(LEDGE, "1 jump 2", "", "2 jump 1"),
  trackOverStart: tinyRace("\n__  ___|\n_______|", "1 jump 2", ""),
  farColumns: tinyRace(
    `
                          |
                          |
                          |
__________________________|`,
    "2 jump 1, 11 jump 12",
  ),
  widest: tinyRace(WIDEST, "488 jump 2"),
  tallest: tinyRace("\n       |".repeat(MAX_HEIGHT - 4) + LEDGE, "1 jump 2"),
  largest: tinyRace(LARGEST, "1 ramp_up"),
  mostActions: tinyRace(WIDEST, Array.from({ length: 240 }, (_, nth) => `${2 * nth} jump 1`).join(", ")),
  longestName: tinyRace(FLAT, "").replace("Ada", "Ada_Lovelace_".padEnd(MAX_NAME, "x")),
  // Jumps
  jumpToLedge: tinyRace(LEDGE, "1 jump 2"),
  shortJump: tinyRace(LEDGE, "2 jump 1"),
  longJump: tinyRace(
    `
         |
      ___|
_________|`,
    "1 jump 4",
  ),
  jumpUnderLedge: tinyRace(
    `
    ___|
    ___|
_______|`,
    "1 jump 2",
  ),
  twoJumps: tinyRace(
    `
           |
        ___|
    __     |
___________|`,
    "1 jump 2, 5 jump 2",
  ),
  jumpOnLanding: tinyRace(
    `
         |
      ___|
    _    |
_________|`,
    "1 jump 2, 4 jump 1",
  ),
  jumpFromStart: tinyRace(LEDGE, "0 jump 3"),
  jumpThroughTerrain: tinyRace(
    String.raw`
        |
  _/\___|
________|`,
    "1 jump 4",
  ),
  jumpToFinish: tinyRace(FLAT, "2 jump 3"),
  jumpPastFinish: tinyRace(FLAT, "2 jump 9"),
  longestJump: tinyRace(FLAT, "1 jump 9999"),
  jumpOfNoCells: tinyRace(FLAT, "5 jump 2"),
  jumpInTopRow: tinyRace("\n______|", "2 jump 3"),
  // Falls
  fallAfterJump: tinyRace(SHORT_LEDGE, "1 jump 2"),
  fallAfterRamp: tinyRace(SHORT_RAMP, "1 ramp_up"),
  fallOnLanding: tinyRace(FLAT, "1 jump 2"),
  longFall: tinyRace(
    `
     __   |
    /     |
   /      |
__/_______|`,
    "1 ramp_up",
  ),
  fallToLedge: tinyRace(
    `
     __   |
    /  ___|
   /   ___|
__/_______|`,
    "1 ramp_up",
  ),
  fallToLowLedge: tinyRace(
    `
     __   |
    /     |
   /   ___|
__/_______|`,
    "1 ramp_up",
  ),
  fallThroughSlashes: tinyRace(
    String.raw`
     __   |
    /  /  |
   /   \  |
__/_______|`,
    "1 ramp_up",
  ),
  fallPastSlash: tinyRace(
    `
      _    |
     /     |
    /  /   |
   /       |
__/________|`,
    "1 ramp_up",
  ),
  fallOntoSlash: tinyRace(
    String.raw`
          |
    __    |
______\___|`,
    "1 jump 2",
  ),
  slashesOnGround: tinyRace(
    String.raw`
        |
__/__\__|`,
    "",
  ),
  slashesOnLedge: tinyRace(
    String.raw`
          |
    _/_\__|
__________|`,
    "1 jump 2",
  ),
  jumpAfterFall: tinyRace(
    `
          |
    _   __|
__________|`,
    "1 jump 2, 5 jump 2",
  ),
  // Ramps up
  rampUp: tinyRace(RAMP, "1 ramp_up"),
  longRampUp: tinyRace(HIGH_RAMP, "1 ramp_up"),
  rampUpUnderLedge: tinyRace(
    `
   ___|
   ___|
__/___|`,
    "1 ramp_up",
  ),
  rampUpBesideSlash: tinyRace(
    `
   ___|
__//__|`,
    "1 ramp_up",
  ),
  twoRampsUp: tinyRace(
    `
      ___|
   __/   |
__/______|`,
    "1 ramp_up, 4 ramp_up",
  ),
  rampUpOnLanding: tinyRace(
    `
     ___|
   _/   |
__/_____|`,
    "1 ramp_up, 3 ramp_up",
  ),
  rampUpToFinish: tinyRace(
    `
    |
   /|
__/_|`,
    "1 ramp_up",
  ),
  // Ramps down
  rampDown: tinyRace(HILL, "1 ramp_up, 4 ramp_down"),
  longRampDown: tinyRace(HIGH_HILL, "1 ramp_up, 6 ramp_down"),
  rampDownToLedge: tinyRace(
    String.raw`
     __ __|
    /  \__|
   /    __|
__/_______|`,
    "1 ramp_up, 6 ramp_down",
  ),
  twoRampsDown: tinyRace(
    String.raw`
    __     |
   /  \_   |
__/_____\__|`,
    "1 ramp_up, 5 ramp_down, 7 ramp_down",
  ),
  rampDownToFinish: tinyRace(
    String.raw`
    __ |
   /  \|
__/____|`,
    "1 ramp_up, 5 ramp_down",
  ),
  rampDownAlongRow: tinyRace(
    String.raw`
    __    |
   /  \\__|
__/_______|`,
    "1 ramp_up, 5 ramp_down",
  ),
  rampDownInSteps: tinyRace(
    String.raw`
     __       |
    /  \\     |
   /    \\    |
__/_______\\__|`,
    "1 ramp_up, 6 ramp_down",
  ),
  // Loops
  smallLoop: tinyRace(SMALL_LOOP, "3 loop"),
  loop: tinyRace(LOOP, "4 loop"),
  loopFromMiddle: tinyRace(LOOP, "5 loop"),
  loopFromEnd: tinyRace(LOOP, "6 loop"),
  loopTwice: tinyRace(SMALL_LOOP, "3 loop, 4 loop"),
  jumpOutOfLoop: tinyRace(LOOP, "4 loop, 5 jump 3"),
  rideOverLoopSide: tinyRace(
    String.raw`
   ___    |
  /   \   |
__\___/___|`,
    "3 loop, 4 jump 1",
  ),
  narrowLoop: tinyRace(
    String.raw`
   _   |
  / \  |
__\_/__|`,
    "3 loop",
  ),
  lopsidedLoop: tinyRace(
    String.raw`
     __    |
    /  \   |
   /    \  |
  /     /  |
__\____/___|`,
    "4 loop",
  ),
  raisedLoop: tinyRace(RAISED_LOOP, "1 ramp_up, 7 loop"),
  raisedLoopFromEnd: tinyRace(RAISED_LOOP, "1 ramp_up, 7 loop, 8 loop"),
  loopAfterFall: tinyRace(LOOP, "1 jump 3, 5 loop"),
  loopAfterLongJump: tinyRace(LOOP, "0 jump 3, 4 loop"),
  trackInsideLoop: tinyRace(
    String.raw`
    ___    |
   /   \   |
  /_    \  |
  \     /  |
___\___/___|`,
    "4 loop",
  ),
  slashInsideLoop: tinyRace(
    String.raw`
    ___    |
   /   \   |
  //    \  |
  \     /  |
___\___/___|`,
    "4 loop",
  ),
  rampOutOfLoop: tinyRace(LOOP, "4 loop, 6 ramp_up"),
  loopOverJump: tinyRace(LOOP, "1 jump 2, 5 loop"),
  twoFloors: tinyRace(
    String.raw`
      ____   |
     /    \  |
   __\____/__|
__/___\__/___|`,
    "7 loop",
    "1 ramp_up, 7 loop",
  ),
} as const;
