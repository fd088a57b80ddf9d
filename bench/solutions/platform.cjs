// A plain solution to Platform, as a learner would write it. The diagnosis benchmark changes it line by line.
// topic: none
const { level, inputs } = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
const [sky, ground] = level;
let position = 0;
// topic: coins
let score = 0;

function collect(tile) {
  if (sky[tile] === "°") score += 25;
  if (sky[tile] === "%") score += 50;
  sky[tile] = " ";
}

// topic: none
let ending;
for (const input of inputs) {
  // topic: forward
  if (input === "F") {
    position += 1;
    // topic: up
  } else if (input === "U") {
    collect(position);
    // topic: jump
  } else if (input === "J") {
    collect(position + 1);
    position += 2;
  }

  // topic: hazards
  if (ground[position] === " " || ground[position] === "!") {
    ending = `Game over! Your score: ${score}!`;
    break;
  }
  // topic: end
  if (position >= ground.length - 1) {
    ending = `Level completed! Your score: ${score}!`;
    break;
  }
}
// topic: format
console.log(ending);
