// A plain solution to Hoverboards, as a learner would write it. The diagnosis benchmark changes it line by line.
// topic: none
const input = require("node:fs").readFileSync(0, "utf8");

// topic: format
const lines = input.split("\n");
const height = Number(lines[0]);
const map = lines.slice(1, height + 1).reverse();
const width = map[0].length;
const participants = [];
for (const line of lines.slice(height + 1)) {
  const words = line.split(" ");
  if (words[0] === "Participant") participants.push({ name: words[1], actions: {} });
  if (words[0] === "Action") participants.at(-1).actions[words[1]] = { kind: words[2], length: Number(words[3]) };
}

// topic: none
function cell(x, y) {
  return map[y]?.[x];
}

for (const { name, actions } of participants) {
  // topic: format
  const drawing = map.map(() => Array(width).fill(" "));
  // topic: ride
  let score = 0;
  let x = 0;
  let y = 0;
  // topic: none
  const visit = (column, row, glyph) => {
    drawing[row][column] = glyph;
    score += row;
  };

  // topic: finish
  while (x < width - 1) {
    // topic: ride
    const action = actions[x];
    // topic: fall
    if (cell(x, y) === " ") {
      while (y > 0 && cell(x, y) !== "_") y--;
    }

    // topic: loop
    if (action?.kind === "loop") {
      let column = x;
      let row = y;
      while (cell(column, row) === "_") visit(column++, row, "_");
      visit(column, row, "/");
      while (cell(column, row + 1) !== "\\") visit(++column, ++row, "/");
      visit(column, ++row, "\\");
      while (cell(column - 1, row + 1) !== "_") visit(--column, ++row, "\\");
      visit(--column, ++row, "_");
      while (cell(column - 1, row - 1) !== "/") visit(--column, row, "_");
      visit(--column, --row, "/");
      while (cell(column, row - 1) !== "\\") visit(--column, --row, "/");
      visit(column, --row, "\\");
      while (row > y) visit(++column, --row, "\\");
      while (column + 1 < x) visit(++column, row, "_");
    }

    // topic: ride
    if (drawing[y][x] !== "/" && drawing[y][x] !== "\\") drawing[y][x] = "_";
    score += y;
    x++;

    // topic: ramp-up
    if (action?.kind === "ramp_up") {
      while (cell(x, y) === "/") {
        visit(x, y, "/");
        x++;
        y++;
      }
    }

    // topic: ramp-down
    if (action?.kind === "ramp_down") {
      while (cell(x, y - 1) === "\\" || cell(x, y) === "\\") {
        if (cell(x, y - 1) === "\\") y--;
        visit(x, y, "\\");
        x++;
      }
    }

    // topic: jump
    if (action?.kind === "jump") {
      y++;
      for (let flown = 0; flown < action.length && x < width - 1; flown++) {
        visit(x, y, ".");
        x++;
      }
    }
  }

  // topic: finish
  drawing[y][x] = "|";
  score += y;

  // topic: format
  for (let row = height - 1; row >= 0; row--) console.log(drawing[row].join(""));
  console.log(`${name} score is ${score}`);
}
