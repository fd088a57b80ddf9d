// What the root's npm scripts call: node scripts/workspace.cjs TOOL [ARGUMENTS]
const { installAndRun } = require("./pnpm.cjs");

process.exitCode = installAndRun(["exec", ...process.argv.slice(2)]);
