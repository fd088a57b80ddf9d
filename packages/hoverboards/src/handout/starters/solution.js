/**
 * Rides the course for one participant. Fills in the drawing, and returns the score.
 *
 * course[row][column] and drawing[row][column] are characters, and row 0 is the lowest.
 * actions.get(column) is undefined, or an action such as { kind: "jump", length: 3 }.
 */
function ride(course, actions, drawing) {
  let score = 0;

  // TODO: follow the rider from column 0, row 0 to the finish line.

  return score;
}

function main(input) {
  const lines = input.split(/\r?\n/);
  const height = Number(lines[0]);
  const course = lines.slice(1, height + 1).reverse();

  const participants = [];
  for (const line of lines.slice(height + 1)) {
    const words = line.split(" ");
    if (words[0] === "Participant") {
      participants.push({ name: words[1], actions: new Map() });
    } else if (words[0] === "Action") {
      const { actions } = participants[participants.length - 1];
      actions.set(Number(words[1]), { kind: words[2], length: Number(words[3] ?? 0) });
    }
  }

  for (const { name, actions } of participants) {
    const drawing = course.map((row) => Array(row.length).fill(" "));
    const score = ride(course, actions, drawing);
    for (const row of drawing.reverse()) console.log(row.join(""));
    console.log(`${name} score is ${score}`);
  }
}

let input = "";
process.stdin.setEncoding("utf8");
process.stdin.on("data", (text) => {
  input += text;
});
process.stdin.on("end", () => main(input));
