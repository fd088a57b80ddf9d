const entities = require("fs").readFileSync(0, "utf8").trim().split(",");

let points = 0;
let livesGained = 0;

for (const entity of entities) {
  // TODO: apply the rules to this entity, such as "Dot" or "VulnerableGhost".
}

console.log(`Total points: ${points}`);
console.log(`Lives gained: ${livesGained}`);
