import { chmodSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { Workspace } from "../../src/node/files/workspace";
import { builtRunner } from "../../src/node/runners/source";
import { echo, root, skipWithout, write } from "../scratch";

/** Runs a source once, making the choices that are made on `platform`. */
async function runOn(platform, source, milliseconds = 30_000) {
  const { signal } = new AbortController();
  const workspace = new Workspace(platform);
  try {
    const runner = await builtRunner(echo, { source }, workspace, { jobs: 1, timeout: milliseconds, signal });
    return await runner.run("a\n", { milliseconds, outputBytes: 1000 }, signal);
  } finally {
    workspace.close();
  }
}

/** Puts a shell script on the PATH that notes its name and arguments, and then runs `script`. */
function fakeCommand(name, script) {
  const path = write({ [`bin/${name}`]: `#!/bin/sh\necho "${name} $*" >> "${root}/calls"\n${script}` });
  chmodSync(path, 0o755);
  vi.stubEnv("PATH", dirname(path) + delimiter + process.env.PATH);
}

const calls = () => readFileSync(join(root, "calls"), "utf8").trim().split("\n");

describe.skipIf(process.platform === "win32")("the choices for Windows", { timeout: 60_000 }, () => {
  it("try py, and then python if that does not work", async ({ skip }) => {
    skipWithout("python", skip);
    fakeCommand("py", "exit 103");
    fakeCommand("python", 'exec python3 "$@"');
    fakeCommand("mkfifo", "exit 1");
    expect((await runOn("win32", write({ "a.py": "print(input())" }))).stdout).toBe("a\n");
    expect(calls().map((call) => call.split(" ")[0])).toEqual(["py", "python"]);
  });

  it("stop a hung program's tree with taskkill", async () => {
    fakeCommand("taskkill", "kill -9 $2");
    expect((await runOn("win32", write({ "a.js": "for (;;);" }), 200)).fault).toBe("time-out");
    expect(calls()).toEqual([expect.stringMatching(/^taskkill \/pid \d+ \/t \/f$/)]);
  });

  it("name a compiled program .exe", async ({ skip }) => {
    skipWithout("c", skip);
    const source = write({ "a.c": "#include <stdio.h>\nint main(int n, char **names) { puts(names[0]); }" });
    expect((await runOn("win32", source)).stdout).toBe("./program.exe\n");
  });

  it.each([
    ["win32", "winget install"],
    ["darwin", "brew install"],
    ["linux", "apt install"],
  ])("differ from those of other systems in how to install a tool: %s", async (platform, command) => {
    vi.stubEnv("PATH", root);
    await expect(runOn(platform, write({ "a.py": "" }))).rejects.toMatchObject({
      hint: expect.stringContaining(command),
    });
  });
});
