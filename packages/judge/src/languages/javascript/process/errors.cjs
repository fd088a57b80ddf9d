// Describes what a program has thrown.
const { appendFileSync } = require("node:fs");
const { join, sep } = require("node:path");
const { fileURLToPath } = require("node:url");
const { inspect } = require("node:util");
const { describeError } = require("./evaluator.cjs");

// The program's private copy lies in its job's folder.
const JOB_FOLDER = process.env.GAMES_CHECK_JOB;

const pathOf = (file) => (file.startsWith("file:") ? fileURLToPath(file) : file);
const isOwn = (file) => pathOf(file).startsWith(JOB_FOLDER) && !pathOf(file).includes(`${sep}node_modules${sep}`);

function describe(error, entry) {
  return describeError(error, { isOwn, isEntry: (file) => pathOf(file) === entry, inspect });
}

/** Ends a whole program as Node.js would, but shows only its own stack frames. hosts/run-notes.ts reads the line. */
function crash(thrown, entry) {
  const { error, errorLine } = describe(thrown, entry);
  if (errorLine !== undefined) appendFileSync(join(JOB_FOLDER, "last-line"), `error ${errorLine}\n`);
  if (thrown instanceof SyntaxError) {
    // Only Node.js can show the place of a syntax error in a neighbour, so the rest is left to it.
    thrown.stack = thrown.stack.slice(0, thrown.stack.indexOf(thrown.name)) + error.trimEnd();
    return;
  }
  process.stderr.write(error);
  process.exit(1);
}

module.exports = { describe, crash };
