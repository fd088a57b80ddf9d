// Runs converted TypeScript as a whole program.
const { entry, load, describe } = require("./loader.cjs");

process.argv[1] = entry;
// Without this, Node.js would show a line of the converted code.
process.on("uncaughtException", (error) => {
  if (process.listenerCount("uncaughtException") > 1) return;
  process.stderr.write(describe(error));
  process.exit(1);
});
load({ evaluate: (script) => script.runInThisContext(), isMain: true });
