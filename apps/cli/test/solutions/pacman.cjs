// A solver's program. Its arguments are one mistake or other reading to switch on, and the file to open.
const [mistake, file] = process.argv.slice(2);
const FOOD = {
  Dot: 10,
  Cherry: 100,
  Strawberry: 300,
  Orange: 500,
  Apple: 700,
  Melon: 1000,
  Galaxian: 2000,
  Bell: 3000,
  Key: 5000,
};
if (mistake === "cheap-melon") FOOD.Melon = 100;

let points = 5000;
let lives = 3;
let gained = 0;
let ghost = 200;
for (const entity of require("node:fs")
  .readFileSync(file ?? 0, "utf8")
  .trim()
  .split(",")) {
  if (entity === "InvincibleGhost") {
    if (mistake === "resets-on-death") ghost = 200;
    if (--lives === 0) break;
  } else if (entity === "VulnerableGhost") {
    points += ghost;
    if (mistake !== "flat-ghosts") ghost = Math.min(2 * ghost, 1600);
  } else {
    points += FOOD[entity];
    if (mistake === "food-breaks-chain") ghost = 200;
  }
  if (points >= (gained + 1) * 10_000 + (mistake === "greater" ? 1 : 0)) [gained, lives] = [gained + 1, lives + 1];
}
console.log(
  `Score: ${mistake === "no-start" ? points - 5000 : points}, lives gained: ${mistake === "lives-left" ? lives : gained}`,
);
