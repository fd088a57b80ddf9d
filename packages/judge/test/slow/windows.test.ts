import { chmodSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { check } from "../../src";
import { echo, root, skipWithout, useScratch, write } from "../scratch";

useScratch();

/** Checks a source on one case, making the choices that are made on `platform`. */
function checkOn(platform, source, timeout = 30_000) {
  const spy = vi.spyOn(process, "platform", "get").mockReturnValue(platform);
  return check(echo, { source }, { cases: ["\n"], jobs: 2, timeout }).finally(() => spy.mockRestore());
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
    expect((await checkOn("win32", write({ "a.py": "print(input())" }))).passed).toBe(true);
    expect(calls().map((call) => call.split(" ")[0])).toEqual(["py", "python"]);
  });

  it("stop a hung program's tree with taskkill", async () => {
    fakeCommand("taskkill", "kill -9 $2");
    expect((await checkOn("win32", write({ "a.js": "for (;;);" }), 200)).failure.verdict).toBe("time-out");
    expect(calls()[0]).toMatch(/^taskkill \/pid \d+ \/t \/f$/);
  });

  it.each([
    ["win32", "winget install"],
    ["darwin", "brew install"],
    ["linux", "apt install"],
  ])("differ from those of other systems in how to install a tool: %s", async (platform, command) => {
    vi.stubEnv("PATH", root);
    await expect(checkOn(platform, write({ "a.py": "" }))).rejects.toMatchObject({
      hint: expect.stringContaining(command),
    });
  });
});
