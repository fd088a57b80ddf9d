function edaPlatform([sky, ground], inputs) {
  let at = 0;
  let score = 0;
  for (const move of inputs) {
    if (move !== "F") {
      const above = move === "J" ? at + 1 : at;
      score += { "°": 25, "%": 50 }[sky[above]] ?? 0;
      sky[above] = " ";
    }
    at += "UFJ".indexOf(move);
    if (at < ground.length && ground[at] !== "_") return `Game over! Your score: ${score}!`;
    if (at >= ground.length - 1) return `Level completed! Your score: ${score}!`;
  }
}

console.log("My own test:", edaPlatform([[..."  "], [..."__"]], "F"));
