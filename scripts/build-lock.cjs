// Lets one launcher build at a time: both ends of `./games solve … | ./games …` start at the same moment.
const { readFileSync, rmSync, statSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");

const LOCK = join(__dirname, "../.games-build-lock");
const LONGEST_WRITE_MS = 5000;
const LONGEST_BUILD_MS = 15 * 60_000;

/** @returns {boolean} whether the process that took the lock has died without giving it back */
function isAbandoned() {
  try {
    const holder = Number(readFileSync(LOCK, "utf8"));
    const age = Date.now() - statSync(LOCK).mtimeMs;
    if (!holder) return age > LONGEST_WRITE_MS;
    // After a restart, the holder's id may belong to another process, or to this one.
    if (holder === process.pid || age > LONGEST_BUILD_MS) return true;
    process.kill(holder, 0);
    return false;
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === "ESRCH";
  }
}

/**
 * Runs `work` while no other launcher does.
 *
 * @param {() => number} work
 * @returns {number} what it returns
 */
function withBuildLock(work) {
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

module.exports = { withBuildLock };
