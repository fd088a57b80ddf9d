function main(input) {
  const entities = input.trim().split(",");

  let points = 0;
  let livesGained = 0;

  for (const entity of entities) {
    // TODO: apply the rules to this entity, such as "Dot" or "VulnerableGhost".
  }

  console.log(`Total points: ${points}`);
  console.log(`Lives gained: ${livesGained}`);
}

let input = "";
process.stdin.setEncoding("utf8");
process.stdin.on("data", (text) => {
  input += text;
});
process.stdin.on("end", () => main(input));
