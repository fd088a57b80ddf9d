import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { FileWriter } from "../src/io/file-writer";
import { Stop } from "../src/io/stop";
import { folder, games } from "./games";

const writer = (force = false) => new FileWriter({ interruption: () => new AbortController().signal }, force);
const contents = (root) =>
  Object.fromEntries(fs.readdirSync(root).map((name) => [name, fs.readFileSync(join(root, name), "utf8")]));

/** After some whole files, the disk is full half-way through the next one. */
function fillDiskAfter(files) {
  const write = fs.writeFileSync;
  let left = files;
  const spy = vi.spyOn(fs, "writeFileSync").mockImplementation((path, content, options) => {
    if (left-- > 0) return write(path, content, options);
    write(path, content.slice(0, 1), options);
    throw Object.assign(new Error("no space left on device"), { syscall: "write", code: "ENOSPC" });
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
}

describe("the file writer", () => {
  it("leaves old files as they were, and no new file or folder, when one of a group fails", () => {
    const root = folder({ old: "mine" });
    fillDiskAfter(3);
    const files = ["old", "new", "deep/er/1", "deep/2"].map((name) => ({ path: join(root, name), content: "text" }));
    expect(() => writer(true).write(files)).toThrow(/cannot write to .*2: no space left/);
    expect(contents(root)).toEqual({ old: "mine" });
  });

  it("does not overwrite a file that appeared after the check", () => {
    const root = folder();
    const path = join(root, "late");
    writer().checkFile(path);
    fs.writeFileSync(path, "mine");
    expect(() => writer().write([{ path, content: "ours" }])).toThrow("--force");
    expect(contents(root)).toEqual({ late: "mine" });
  });

  it.skipIf(process.platform === "win32")("with --force, keeps a link and a private file's mode", () => {
    const root = folder({ real: "old" });
    fs.chmodSync(join(root, "real"), 0o600);
    fs.symlinkSync("real", join(root, "link"));
    writer(true).write([{ path: join(root, "link"), content: "new" }]);
    expect(contents(root)).toEqual({ link: "new", real: "new" });
    expect(fs.statSync(join(root, "real")).mode & 0o777).toBe(0o600);
  });
});

describe("a bad path is refused before any work", () => {
  it.each([
    ["new/", "names a folder"],
    ["missing/failure.txt", "there is no folder"],
    ["file/failure.txt", "this is a file, not a folder"],
    ["folder", "not an ordinary file"],
  ])("check --save %s --force", async (name, message) => {
    const root = folder({ file: "", "folder/inside": "" });
    const command = ["check", "pacman", "--save", join(root, name), "--force", "--", "no-such-command"];
    expect(await games(command)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  });

  it.each(["file", "file/tests"])("generate --out %s", async (name) => {
    const { status, stderr } = await games(["generate", "pacman", "--out", join(folder({ file: "" }), name)]);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^games: cannot write to .*not a (folder|directory)/)]);
  });

  it("generate --out with an empty path", async () => {
    expect((await games(["generate", "pacman", "--out", ""])).stderr).toContain("needs a path");
  });
});

describe("games generate --out", () => {
  const generate = (out, options) =>
    games(["generate", "pacman", "--seed", "1", "--count", "3", "--out", out], options);

  it("ends each input with a line feed, which standard output does not get", async () => {
    const out = folder();
    await generate(out);
    const { stdout } = await games(["generate", "pacman", "--seed", "1"]);
    expect([stdout.endsWith("\n"), contents(out)["pacman-001.in"]]).toEqual([false, `${stdout}\n`]);
  });

  it.each([2, 3])("keeps only whole cases when the disk is full after %i files", async (files) => {
    const out = folder();
    fillDiskAfter(files);
    expect(await generate(out)).toMatchObject({ status: 2, stderr: expect.stringMatching(/Wrote 1 case.*no space/s) });
    expect(fs.readdirSync(out)).toEqual(["pacman-001.ans", "pacman-001.in"]);
  });

  it("finishes the case in hand on Ctrl-C, and starts no other", async () => {
    const out = folder();
    expect((await generate(out, { signal: AbortSignal.abort(new Stop(130)) })).status).toBe(130);
    expect(fs.readdirSync(out)).toEqual(["pacman-001.ans", "pacman-001.in"]);
  });
});
