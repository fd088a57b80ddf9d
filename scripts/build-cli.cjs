// Builds the CLI for the launcher.
const { accessSync, constants } = require("node:fs");
const { join } = require("node:path");
const { installAndRun, root } = require("./pnpm.cjs");

/**
 * All output goes to standard error, and standard input is left unread. The build appears whole or not at all: see
 * apps/cli/tsup.config.ts.
 *
 * @returns {number} the exit status
 */
function buildCli() {
  return installAndRun(["--filter", "@games/cli", "exec", "tsup"], { only: "@games/cli", stdio: ["ignore", 2, 2] });
}

/** @returns {boolean} whether this user cannot write where a build must */
function isReadOnly() {
  try {
    for (const folder of [root, join(root, "apps/cli")]) accessSync(folder, constants.W_OK);
    return false;
  } catch {
    return true;
  }
}

module.exports = { buildCli, isReadOnly };
