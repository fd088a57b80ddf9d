/**
 * The two programs of a package that need the rules. Each is the game's engine, as a script that defines
 * `engine.answer`, and then a few lines that read standard input. They use neither `require` nor `import`, so they run
 * as a script or as a module, whatever package.json lies above them.
 */
function program(description: string, engine: string, body: string): string {
  return `// ${description}
// It is built from the engine of the games project (MIT licence). The program itself is at the end of this file.
${engine}
const chunks = [];
process.stdin.on("data", (chunk) => chunks.push(chunk));
process.stdin.on("end", () => {
  const input = Buffer.concat(chunks).toString();
${body}
});
`;
}

/** @param call - The expression that answers `input`. */
export function acceptedSolution(engine: string, call: string): string {
  return program("An accepted solution.", engine, `  process.stdout.write(${call});`);
}

/** The engine forgives how an input is typed, so the format is checked first. The engine then finds illegal plays. */
export function inputValidator(engine: string, call: string, format: RegExp): string {
  const body = `  try {
    if (!${format}.test(input)) throw new Error("the input is not in the statement's format");
    ${call};
    process.exitCode = 42;
  } catch (error) {
    console.error(error.message);
    process.exitCode = 43;
  }`;
  return program("The input validator. Exit status 42 means valid, and 43 not valid.", engine, body);
}
