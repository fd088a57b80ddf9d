// A plain solution, as a learner would write it. The diagnosis benchmark changes it one line at a time.
// topic: format
const text = require("node:fs").readFileSync(0, "utf8");
const entities = text.trim().split(",");

// topic: food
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

// topic: start
let points = 5000;
let lives = 3;
// topic: ghosts
let ghostPoints = 200;
// topic: extra-life
let livesGained = 0;
let nextLife = 10000;

// topic: none
for (const entity of entities) {
  // topic: lives
  if (entity === "InvincibleGhost") {
    lives -= 1;
    // topic: ghosts
  } else if (entity === "VulnerableGhost") {
    points += ghostPoints;
    if (ghostPoints < 1600) ghostPoints *= 2;
  } else {
    // topic: food
    points += FOOD[entity];
  }

  // topic: extra-life
  if (points >= nextLife) {
    lives++;
    livesGained++;
    nextLife += 10000;
  }

  // topic: game-over
  if (lives <= 0) break;
}

// topic: format
console.log(`Total points: ${points}`);
console.log(`Lives gained: ${livesGained}`);
