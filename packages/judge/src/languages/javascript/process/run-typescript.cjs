// Runs TypeScript as a whole program: node run-typescript.cjs SCRIPTS.json ARGUMENT…
const { createRequire } = require("node:module");
const { resolve } = require("node:path");
const { runInThisContext } = require("node:vm");
const { runProgram } = require("./evaluator.cjs");

const { scripts } = require(process.argv[2]);
process.argv.splice(1, 2, resolve(scripts[0].name));
const evaluate = (code, filename) => runInThisContext(code, { filename });
// An error must be uncaught, and not a rejected promise, which the program could choose to ignore.
runProgram({ scripts, folder: process.cwd(), evaluate, createRequire }).catch((error) =>
  process.nextTick(() => {
    throw error;
  }),
);
