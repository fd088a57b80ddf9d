// Builds the CLI for the launcher, and for npm when it installs this repository from git.
const { readFileSync, rmSync, statSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");
const { installAndRun, root } = require("./pnpm.cjs");

const LOCK = join(root, ".games-build-lock");

/**
 * All output goes to standard error, and standard input is left unread.
 *
 * @returns {number} the exit status
 */
function buildCli() {
  return installAndRun(["--filter", "@games/cli", "exec", "tsup"], { only: "@games/cli", stdio: ["ignore", 2, 2] });
}

/** @returns {boolean} whether the process that took the lock has died without giving it back */
function isAbandoned() {
  try {
    const holder = Number(readFileSync(LOCK, "utf8"));
    if (holder === 0) return Date.now() - statSync(LOCK).mtimeMs > 5000;
    process.kill(holder, 0);
    return false;
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === "ESRCH";
  }
}

/**
 * Runs `work` while no other launcher does: both ends of `./games solve … | ./games …` start at the same moment.
 *
 * @param {() => number} work
 * @returns {number} what it returns
 */
function alone(work) {
  for (;;) {
    try {
      writeFileSync(LOCK, String(process.pid), { flag: "wx" });
      break;
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EEXIST") throw error;
      if (isAbandoned()) rmSync(LOCK, { force: true });
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200);
    }
  }
  try {
    return work();
  } finally {
    rmSync(LOCK, { force: true });
  }
}

module.exports = { alone, buildCli };

// As the `prepare` script, it has nothing to do when pnpm is the caller: that is the install which it starts itself.
if (require.main === module && !process.env.npm_config_user_agent?.startsWith("pnpm")) process.exitCode = buildCli();
