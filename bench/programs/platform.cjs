// Platform as a solver would write it. It checks our answers; run as a program, it is what `games check` is timed on.
/** @type {(level: string[][], inputs: string) => string} */
function edaPlatform([sky, ground], inputs) {
  const coins = sky.map((cell) => ({ "°": 25, "%": 50 })[cell] ?? 0);
  let at = 0;
  let score = 0;
  for (const input of inputs) {
    if (input !== "F") score += coins.splice(input === "U" ? at : at + 1, 1, 0)[0];
    at += "UFJ".indexOf(input);
    if (ground[at] === " " || ground[at] === "!") return `Game over! Your score: ${score}!`;
    if (at >= ground.length - 1) break;
  }
  return `Level completed! Your score: ${score}!`;
}

module.exports = { edaPlatform };

if (require.main === module) {
  const { level, inputs } = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
  console.log(edaPlatform(level, inputs));
}
