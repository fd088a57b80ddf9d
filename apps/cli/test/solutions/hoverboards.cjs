// A solver's program, written apart from the engine, cell by cell. Its argument switches on one mistake.
const mistake = process.argv[2];
const lines = require("node:fs").readFileSync(0, "utf8").trimEnd().split("\n");
const height = Number(lines[0]);
const map = lines.slice(1, height + 1).reverse();
const last = map[0].length - 1;
const at = (x, y) => map[y]?.[x];
const blankPicture = () => map.map((row) => Array(row.length).fill(" "));
const sharedPicture = blankPicture();

// Each side of a loop: its glyph, the step along it, and the step onto the next side.
const SIDES = [
  ["_", 1, 0, 1, 0],
  ["/", 1, 1, 0, 1],
  ["\\", -1, 1, -1, 1],
  ["_", -1, 0, -1, -1],
  ["/", -1, -1, 0, -1],
  ["\\", 1, -1, 1, 0],
];

function ride(name, actions) {
  const picture = mistake === "shared-picture" ? sharedPicture : blankPicture();
  let score = 0;
  const visit = (x, y, glyph) => {
    score += y;
    picture[y][x] = glyph;
  };
  const lap = (startX, startY) => {
    let [x, y, side] = [startX, startY, 0];
    do {
      const [glyph, alongX, alongY, turnX, turnY] = SIDES[side];
      visit(x, y, glyph);
      if (mistake === "strays" && side === 4 && at(x, y - 1) === "_") visit(x, y - 1, "_");
      const turns = side === 5 ? y === startY : at(x + turnX, y + turnY) === SIDES[side + 1][0];
      [x, y, side] = turns ? [x + turnX, y + turnY, (side + 1) % 6] : [x + alongX, y + alongY, side];
    } while (x !== startX || y !== startY);
  };

  let y = 0;
  for (let x = 0; x < last; x++) {
    const [kind, length] = actions.get(x) ?? [];
    while (mistake === "no-fall-before-loop" && kind === "loop" && at(x, y) === " ");
    if (at(x, y) === " ") while (y > 0 && (mistake === "slash-stops-fall" ? at(x, y) === " " : at(x, y) !== "_")) y--;
    if (kind === "loop") lap(x, y);
    if (kind === "loop" && mistake === "loop-start") score -= y;
    visit(x, y, "/\\".includes(picture[y][x]) && mistake !== "overdraws" ? picture[y][x] : "_");
    if (kind === "ramp_up") {
      if (mistake === "ramp-early") picture[y][x] = "/";
      while (at(x + 1, y) === "/") visit(++x, y++, "/");
    } else if (kind === "ramp_down") {
      while (at(x + 1, y - 1) === "\\" || at(x + 1, y) === "\\") visit(++x, at(x, y - 1) === "\\" ? --y : y, "\\");
    } else if (kind === "jump") {
      const early = mistake === "jump-early" ? 1 : 0;
      y++;
      for (let cell = 0; cell < Number(length) && x + 1 < last; cell++) visit(++x - early, y, ".");
    }
  }
  visit(last, y, "|");
  if (mistake === "finish") score -= y;
  if (mistake === "off-by-one") score++;
  const rows = picture.map((row) => (mistake === "trims" ? row.join("").trimEnd() : row.join("")));
  console.log(`${rows.reverse().join("\n")}\n${name} score is ${score}`);
}

for (const plan of lines
  .slice(height + 1)
  .join("\n")
  .split("Participant ")
  .slice(1)) {
  const [name, ...actions] = plan.trimEnd().split("\n");
  ride(name, new Map(actions.map((line) => line.split(" ")).map(([, column, ...rest]) => [Number(column), rest])));
}
