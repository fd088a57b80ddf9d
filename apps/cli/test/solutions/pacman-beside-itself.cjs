const text = require("node:fs").readFileSync(`${__dirname}/KataPacman-seq.txt`, "utf8");
const worth = {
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
let points = 5000,
  lives = 3,
  gained = 0,
  ghost = 200;
for (const name of text.trim().split(",")) {
  if (lives === 0) break;
  if (name === "InvincibleGhost") lives--;
  else if (name === "VulnerableGhost") {
    points += ghost;
    ghost = Math.min(1600, ghost * 2);
  } else points += worth[name];
  while (points >= (gained + 1) * 10000) {
    gained++;
    lives++;
  }
}
console.log(`Total points: ${points}\nLives gained: ${gained}`);
