// The launcher in a tiny clone, where a script stands in for npx and so for the real build.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "@games/tooling/libraries";
import { describe, expect, it, onTestFinished } from "vitest";
import { npxCommand } from "../../scripts/pnpm.cjs";
import { scratch, sh } from "../outside";

const NOBODY = 65534;
const MAIN = 'require("./command.cjs");';
const NPX = `#!/bin/sh
case "$*" in *tsup)
  mkdir -p apps/cli/dist; cd apps/cli/dist
  echo '${MAIN}' > games.cjs
  echo 'console.log("new")' > command.cjs
esac`;
const folder = scratch();

/** A clone whose build is up to date, and prints `old`. */
function clone() {
  const root = mkdtempSync(join(folder, "clone-"));
  const write = (file, text, mode) => {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text, { mode });
  };
  for (const path of ["games", "scripts", "package.json"])
    cpSync(join(ROOT, path), join(root, path), { recursive: true });
  write("bin/npx", NPX, 0o755);
  write("packages/game/src/rules/step.ts", "");
  write("apps/cli/dist/command.cjs", 'console.log("old")');
  write("apps/cli/dist/games.cjs", MAIN);
  let uid: number | undefined;
  return {
    root,
    write,
    outdate: () => utimesSync(join(root, "apps/cli/dist/games.cjs"), 1, 1),
    makeReadOnly() {
      sh(`chmod a+rx ${folder}; chmod -R a+rX,a-w .`, root);
      onTestFinished(() => void sh("chmod -R u+w .", root));
      // Root may write anywhere.
      if (process.getuid() === 0) uid = NOBODY;
    },
    games() {
      const env = { PATH: `${root}/bin:/usr/bin:/bin` };
      const { status, stdout, stderr } = spawnSync(process.execPath, ["games"], {
        cwd: root,
        env,
        uid,
        encoding: "utf8",
      });
      return { status, stdout, stderr };
    },
  };
}

const UNTOUCHED = { status: 0, stdout: "old\n", stderr: "" };
const REBUILT = { status: 0, stdout: "new\n", stderr: expect.stringMatching(/^Installing and building.*\n$/) };

describe("./games", () => {
  it("runs a build that is up to date", () => expect(clone().games()).toEqual(UNTOUCHED));

  it("rebuilds once when a source is newer", () => {
    const { outdate, games } = clone();
    outdate();
    expect([games(), games()]).toEqual([REBUILT, { ...REBUILT, stderr: "" }]);
  });

  it.each(["games.cjs", "command.cjs"])("rebuilds when %s is empty", (bundle) => {
    const { write, games } = clone();
    write(`apps/cli/dist/${bundle}`, "");
    expect(games()).toEqual(REBUILT);
  });

  it.each(["nowhere", ".#step.ts"])("ignores a link under src/ that leads to %s", (target) => {
    const { root, games } = clone();
    symlinkSync(target, join(root, "packages/game/src/.#step.ts"));
    expect(games()).toEqual(UNTOUCHED);
  });

  it.each([
    ["has ended", () => spawnSync("true").pid, new Date()],
    ["has held it for far longer than a build takes", () => process.pid, new Date(0)],
  ])("takes the lock from a process that %s", (_, holder, takenAt) => {
    const { root, write, outdate, games } = clone();
    outdate();
    write(".games-build-lock", String(holder()));
    utimesSync(join(root, ".games-build-lock"), takenAt, takenAt);
    expect(games()).toEqual(REBUILT);
  });

  it.each(["exit 1", "exit 0"])("says so when a build ends with %s and leaves an empty bundle", (script) => {
    const { write, games } = clone();
    write("apps/cli/dist/games.cjs", "");
    write("bin/npx", `#!/bin/sh\n${script}`);
    expect(games()).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(/could not be built.*\n$/) });
  });

  it("runs the last build of a read-only clone, and says that it is out of date", () => {
    const { outdate, makeReadOnly, games } = clone();
    outdate();
    makeReadOnly();
    expect(games()).toEqual({
      ...UNTOUCHED,
      stderr: expect.stringMatching(/^.*older than the sources.*read-only.*\n$/),
    });
  });

  it("refuses a read-only clone that has no whole build", () => {
    const { write, makeReadOnly, games } = clone();
    write("apps/cli/dist/command.cjs", "");
    makeReadOnly();
    expect(games()).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(/^.*not built.*read-only.*\n$/) });
  });
});

it("npx is started without a shell, on Windows too", () => {
  expect(npxCommand({ platform: "linux", execPath: "/usr/bin/node" })).toEqual(["npx"]);
  expect(npxCommand({ platform: "win32", execPath: "C:\\Program Files\\nodejs\\node.exe" })).toEqual([
    "C:\\Program Files\\nodejs\\node.exe",
    "C:\\Program Files\\nodejs\\node_modules\\npm\\bin\\npx-cli.js",
  ]);
});
