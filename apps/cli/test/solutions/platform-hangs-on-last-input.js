// Right, except that it misses the finish when the last input is the one that reaches it.
// biome-ignore lint/correctness/noUnusedVariables: the judge calls it
function edaPlatform([sky, ground], inputs) {
  let at = 0,
    score = 0;
  const take = (i) => {
    score += { "°": 25, "%": 50 }[sky[i]] ?? 0;
    sky[i] = " ";
  };
  for (let i = 0; at < ground.length; i++) {
    const move = inputs[i];
    if (move === "U") take(at);
    if (move === "J") {
      take(at + 1);
      at += 2;
    }
    if (move === "F") at++;
    if (ground[at] === " " || ground[at] === "!") return `Game over! Your score: ${score}!`;
    if (at === ground.length - 1 && i < inputs.length - 1) break;
  }
  return `Level completed! Your score: ${score}!`;
}
