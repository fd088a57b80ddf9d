import { readFileSync } from "node:fs";

enum Food {
  Dot = 10,
  Cherry = 100,
  Strawberry = 300,
  Orange = 500,
  Apple = 700,
  Melon = 1000,
  Galaxian = 2000,
  Bell = 3000,
  Key = 5000,
}

let points: number = 5000;
let deaths = 0;
let ghost = 200;
for (const name of readFileSync(0, "utf8").trim().split(",")) {
  if (deaths === 3 + Math.floor(points / 10_000)) break;
  if (name === "InvincibleGhost") deaths++;
  else if (name === "VulnerableGhost") [points, ghost] = [points + ghost, Math.min(2 * ghost, 1600)];
  else points += Food[name as keyof typeof Food];
}
console.log(`Total points: ${points}\nLives gained: ${Math.floor(points / 10_000)}`);
