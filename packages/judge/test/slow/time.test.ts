import { describe, expect, it } from "vitest";
import { check } from "../../src";
import { execute } from "../../src/system/execute";
import { Workspace } from "../../src/system/workspace";
import { echo, root, useScratch } from "../scratch";

useScratch();

/** Runs a shell script to its end, or to its limits. */
async function run(script, limits) {
  const workspace = new Workspace(false);
  const options = { command: ["sh", "-c", script], cwd: root };
  const signal = new AbortController().signal;
  return execute(workspace.newJob(), options, { outputBytes: 1000, ...limits }, signal).finally(() =>
    workspace.close(),
  );
}

describe.runIf(process.platform === "linux")("a run", { timeout: 60_000 }, () => {
  it.each([
    ["sleep 100", true],
    ["while :; do :; done", false],
    ["while :; do /bin/true; done", false],
  ])("that is stopped says whether it was waiting: %s", async (script, wasWaiting) => {
    expect(await run(script, { milliseconds: 600 })).toMatchObject({ fault: "time-out", wasWaiting });
  });

  it("is stopped at the check's own limit on memory", async () => {
    const command = [process.execPath, "-e", "const kept = Buffer.alloc(2e8, 1); setTimeout(() => kept, 9e4)"];
    const { failure } = await check(echo, { command }, { cases: ["\n"], timeout: Infinity, memoryBytes: 2 ** 27 });
    expect([failure.verdict, failure.hints.join(" ")]).toEqual(["crash", expect.stringContaining("128 MiB")]);
  });
});
