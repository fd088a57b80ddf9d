// Runs the pinned pnpm through npx, so that Node.js and npm are all that a machine needs.
const { spawnSync } = require("node:child_process");
const { existsSync, readFileSync } = require("node:fs");
const { join, win32 } = require("node:path");

const root = join(__dirname, "..");

// When npm installs this repository from git, its own settings would send pnpm's work to the global folder.
const NPM_SETTINGS = /^npm_config_(global|prefix|location|omit|install_links|include)$/i;

/**
 * On Windows npx is a batch file, which only a shell can start. So Node.js runs the script behind it, which is installed
 * beside node.exe.
 *
 * @param {{ platform: string, execPath: string }} system
 * @returns {[string, ...string[]]} the command that starts npx
 */
function npxCommand({ platform, execPath }) {
  return platform === "win32" ? [execPath, win32.join(execPath, "../node_modules/npm/bin/npx-cli.js")] : ["npx"];
}

/**
 * @param {string[]} args
 * @param {import("node:child_process").StdioOptions} stdio
 * @returns {number} pnpm's exit status
 */
function pnpm(args, stdio) {
  const { packageManager } = require("../package.json");
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !NPM_SETTINGS.test(name)));
  const [file, ...npxArgs] = npxCommand(process);
  const { status, error } = spawnSync(file, [...npxArgs, "--yes", "--prefer-offline", packageManager, ...args], {
    cwd: root,
    stdio,
    env: { ...env, TURBO_TELEMETRY_DISABLED: "1" },
  });
  if (error) console.error(`Could not run npx, which comes with npm: ${error.message}`);
  return status ?? 1;
}

/**
 * pnpm takes seconds to find that it has nothing to install. As the last step of an install, it records what it has
 * installed, in the form of the lockfile.
 *
 * @returns {boolean} whether all that the lockfile lists is installed
 */
function isInstalled() {
  const record = join(root, "node_modules/.pnpm/lock.yaml");
  return existsSync(record) && readFileSync(record).equals(readFileSync(join(root, "pnpm-lock.yaml")));
}

/**
 * Installs the locked dependencies, if they are missing, and then runs a pnpm command.
 *
 * @param {string[]} command
 * @param {{ only?: string, stdio?: import("node:child_process").StdioOptions }} [options] `only` names the one package
 * whose dependencies are needed.
 * @returns {number} the exit status
 */
function installAndRun(command, { only, stdio = "inherit" } = {}) {
  const filters = only ? ["--filter", ".", "--filter", `${only}...`] : [];
  const install = ["install", "--frozen-lockfile", "--prod=false", "--config.confirm-modules-purge=false", ...filters];
  const status = isInstalled() ? 0 : pnpm([...install, "--loglevel=warn"], stdio);
  return status || pnpm(command, stdio);
}

module.exports = { installAndRun, npxCommand, root };
