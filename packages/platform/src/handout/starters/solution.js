/**
 * Plays one level, and returns the sentence that says how the game ended.
 *
 * @param {string[][]} level - Two rows of 10 cells: the sky, then the ground.
 * @param {string} inputs - 10 moves, such as "JFUJFUJUFF".
 */
function edaPlatform(level, inputs) {
  const [sky, ground] = level;
  let score = 0;
  let completed = false;

  for (const move of inputs) {
    // TODO: play this move, and stop when the game ends.
  }

  return `${completed ? "Level completed" : "Game over"}! Your score: ${score}!`;
}

// An online judge runs this file as a program. These lines read its input, and print the function's answer.
let input = "";
process.stdin.setEncoding("utf8");
process.stdin.on("data", (text) => {
  input += text;
});
process.stdin.on("end", () => {
  const { level, inputs } = JSON.parse(input);
  console.log(edaPlatform(level, inputs));
});
