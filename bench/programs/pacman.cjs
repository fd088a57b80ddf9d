// Pac-Man as a whole program in JavaScript. `games check` is timed on it.
const FRUIT = { Cherry: 100, Strawberry: 300, Orange: 500, Apple: 700, Melon: 1000, Galaxian: 2000, Bell: 3000 };
const FOOD = { Dot: 10, ...FRUIT, Key: 5000 };

let [points, lost, ghost] = [5000, 0, 200];
for (const entity of require("node:fs").readFileSync(0, "utf8").trim().split(",")) {
  points += FOOD[entity] ?? 0;
  if (entity === "VulnerableGhost") [points, ghost] = [points + ghost, Math.min(1600, 2 * ghost)];
  if (entity === "InvincibleGhost" && ++lost === 3 + Math.floor(points / 10000)) break;
}
console.log(`Total points: ${points}\nLives gained: ${Math.floor(points / 10000)}`);
