// A solution to Platform as Edabit takes it, with one mistake for `games check` to find.
// biome-ignore lint/correctness/noUnusedVariables: the kata's tests call it
function edaPlatform(level, inputs) {
  const [sky, ground] = level;
  const value = { "°": 25, "%": 50 };
  let tile = 0;
  let score = 0;
  for (const input of inputs) {
    if (input === "U") score += value[sky[tile]] ?? 0;
    if (input === "J") score += value[sky[tile + 1]] ?? 0;
    tile += { U: 0, F: 1, J: 2 }[input];
    if (ground[tile] === " " || ground[tile] === "!") return `Game over! Your score: ${score}!`;
    if (tile >= ground.length - 1) return `Level completed! Your score: ${score}!`;
  }
}
