import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { Stop } from "../../src/io/stop";
import { folder, games, solutionText } from "../games";

const RIGHT = solutionText("platform-function.js");
const WRONG = RIGHT.replace('"%": 50', '"%": 40');
const PATIENCE = { timeout: 60_000 };

/** Starts `games check --watch --json`. `after` makes a change, and gives what the round that follows has printed. */
function watch(...argv) {
  const controller = new AbortController();
  const written = { stdout: "", stderr: "" };
  const done = games(["check", "--watch", "--json", ...argv], { signal: controller.signal, written });
  return {
    written,
    async after(change = () => {}) {
      Object.assign(written, { stdout: "", stderr: "" });
      change();
      await vi.waitFor(() => expect(written.stderr).toMatch(/Watching for changes.*\n$/), PATIENCE);
      return written.stdout === "" ? written.stderr : JSON.parse(written.stdout.trimEnd().split("\n").at(-1));
    },
    async stop() {
      controller.abort(new Stop(130));
      expect((await done).status).toBe(130);
    },
  };
}

describe("games check --watch", { timeout: 180_000 }, () => {
  it("checks again after each way of saving, and outlasts a missing file and a syntax error", async () => {
    const source = join(folder({ "solution.js": WRONG }), "solution.js");
    const saveByRename = (text) => {
      writeFileSync(`${source}.tmp`, text);
      renameSync(`${source}.tmp`, source);
    };
    const { after, stop } = watch("platform", source, "--count", "0");
    const { failure } = await after();
    expect(failure).toMatchObject({ topic: "coins", repeat: expect.not.stringContaining("--watch") });
    expect(await after(() => saveByRename(RIGHT))).toMatchObject({ passed: true });
    expect(await after(() => saveByRename("function ("))).toMatchObject({ passed: false });
    expect(await after(() => rmSync(source))).toContain("solution.js");
    expect(await after(() => writeFileSync(source, RIGHT))).toMatchObject({ passed: true });
    await stop();
  });

  it("outlasts its folder being deleted and made again", async () => {
    const root = join(folder({ "kata/solution.js": WRONG }), "kata");
    const { after, stop } = watch("platform", root, "--count", "0");
    expect(await after()).toMatchObject({ passed: false });
    expect(await after(() => rmSync(root, { recursive: true }))).toContain("no such file");
    expect(await after(() => mkdirSync(root))).toContain("no source file");
    expect(await after(() => writeFileSync(join(root, "other.js"), RIGHT))).toMatchObject({ passed: true });
    expect(await after(() => writeFileSync(join(root, "other.js"), WRONG))).toMatchObject({ passed: false });
    await stop();
  });

  it("starts with the case that failed last, names its file again, and replaces its own saved input", async () => {
    const root = folder({ "cases/1.in": "Dot", "cases/2.in": "Key", log: "" });
    const [script, log, saved] = ["solution.sh", "log", "saved"].map((name) => join(root, name));
    const logging = (points) =>
      `read input; echo $input >> '${log}'; [ $input = Dot ] && echo 5010 0 || echo ${points} 1`;
    writeFileSync(script, logging(1));
    const options = ["--cases", join(root, "cases"), "--jobs", "1", "--save", saved];
    const { after, stop, written } = watch("pacman", ...options, "--", "sh", script);
    await after();
    const { failure } = await after(() => [writeFileSync(log, ""), writeFileSync(script, logging(2))]);
    expect([readFileSync(log, "utf8").split("\n")[0], failure.file]).toEqual(["Key", join(root, "cases/2.in")]);
    expect([readFileSync(saved, "utf8"), written.stderr]).toEqual([
      failure.input,
      expect.not.stringContaining("exists"),
    ]);
    await stop();
  });

  it("abandons a check that hangs when a module beside the source is saved", async () => {
    const started = join(folder({ started: "" }), "started");
    const root = folder({
      "main.js": 'exports.edaPlatform = require("./rules.js");',
      "rules.js": `require("fs").writeFileSync(${JSON.stringify(started)}, "yes"); for (;;);`,
    });
    const { after, stop } = watch("platform", join(root, "main.js"), "--count", "0", "--timeout", "1000");
    await vi.waitFor(() => expect(readFileSync(started, "utf8")).toBe("yes"), PATIENCE);
    const fix = () => writeFileSync(join(root, "rules.js"), `${RIGHT}module.exports = edaPlatform;`);
    expect(await after(fix)).toMatchObject({ passed: true });
    await stop();
  });
});
