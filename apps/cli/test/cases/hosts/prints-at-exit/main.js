const game = require("./state");

const FOOD = { Dot: 10, Cherry: 100, Strawberry: 300, Orange: 500, Apple: 700, Melon: 1000, Galaxian: 2000, Bell: 3000, Key: 5000 };

process.on("exit", () => console.log(`Total points: ${game.points}\nLives gained: ${game.gained}`));
for (const name of require("fs").readFileSync(0, "utf8").trim().split(",")) {
  if (name === "InvincibleGhost") game.lives--;
  else if (name === "VulnerableGhost") {
    game.points += game.ghost;
    game.ghost *= 2;
  } else game.points += FOOD[name];
  for (; game.points >= 10000 * (game.gained + 1); game.gained++) game.lives++;
  if (game.lives === 0) process.exit();
}
