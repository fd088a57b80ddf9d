// A solver's program. Its argument switches on one mistake. Like many, it counts on the kata's 10 tiles and 10 inputs.
const mistake = process.argv[2];
const { level, inputs } = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
const [sky, ground] = level;
if (ground.length !== 10 || inputs.length !== 10) throw new Error("outside the kata's terms");

let at = 0;
let score = 0;
let ending;
for (const input of inputs) {
  const above = input === "U" ? at : at + 1;
  const coin = input === "F" ? 0 : ({ "°": 25, "%": 50 }[sky[above]] ?? 0);
  if (input !== "F" && mistake !== "coin-twice") sky[above] = " ";
  at += "UFJ".indexOf(input);
  const isFatal =
    ground[at] === " " ||
    (ground[at] === "!" && mistake !== "harmless-enemy") ||
    (at > 9 && mistake === "past-the-end");
  if (!isFatal || mistake !== "coin-lost") score += coin;
  if (isFatal || at >= 9) ending ??= isFatal ? "Game over" : "Level completed";
  if (ending && mistake !== "plays-on") break;
}
console.log(`${ending ?? "Level completed"}! Your score: ${score}!`);
