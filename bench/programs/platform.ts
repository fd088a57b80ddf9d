// Platform's function as a solver would write it in TypeScript. `games check` is timed on it.
const COINS: Record<string, number> = { "°": 25, "%": 50 };

export function edaPlatform([sky, ground]: string[][], inputs: string): string {
  const coins: number[] = sky.map((cell) => COINS[cell] ?? 0);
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
