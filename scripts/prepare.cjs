// Builds the CLI when npm installs this repository from git. npm asks twice, and the launcher builds only once.
const { spawnSync } = require("node:child_process");
const { root } = require("./pnpm.cjs");

// There is nothing to do when pnpm is the caller: that is the install which the build itself starts.
if (!process.env.npm_config_user_agent?.startsWith("pnpm")) {
  const { status } = spawnSync(process.execPath, ["games", "--version"], { cwd: root, stdio: ["ignore", "ignore", 2] });
  process.exitCode = status ?? 1;
}
