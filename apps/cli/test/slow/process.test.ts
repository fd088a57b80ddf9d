import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { folder, path } from "../games";

const CLI = path("../dist/games.cjs");

/** Runs a shell line in which `games` is the built CLI, with a small heap. */
function shell(line, files) {
  const script = `games() { "${process.execPath}" --max-old-space-size=200 "${CLI}" "$@"; }; ${line}`;
  return spawnSync("sh", ["-c", script], { cwd: folder(files), encoding: "utf8" });
}

// 100 kB of input, and 500 MB of output.
const CROWD = `10\n${`${" ".repeat(9998)}|\n`.repeat(9)}${"_".repeat(9998)}|\n${"Participant A\n".repeat(5000)}`;

describe.skipIf(process.platform === "win32")("the built CLI", { timeout: 120_000 }, () => {
  it.each(["yes Dot | games pacman", "games pacman /dev/zero"])("refuses endless input: %s", (line) => {
    expect(shell(line)).toMatchObject({ status: 2, stderr: expect.stringContaining("256 MiB") });
  });

  it("refuses a file of 300 MiB", () => {
    const file = join(folder({ large: "" }), "large");
    truncateSync(file, 300 * 2 ** 20);
    expect(shell(`games hoverboards ${file}`)).toMatchObject({ status: 2, stderr: expect.stringContaining("256 MiB") });
  });

  it.each(
    [
      ["pacman", `${"Dot,".repeat(12_500_000)}Dto`, "1:50000001"],
      ["platform", `___\n${"U".repeat(50_000_000)}X`, "2:50000001"],
      ["hoverboards", `1\n${"_".repeat(50_000_000)}x|`, "2:50000001"],
    ].map(([game, input, place]) => ({ game, input, place })),
  )("$game keeps the error short for a typo at the end of a 50 MB line", ({ game, input, place }) => {
    const { status, stderr } = shell(`games ${game} input`, { input });
    expect([status, stderr.startsWith(`input:${place}: `), stderr.length < 400]).toEqual([2, true, true]);
  });

  it("streams 500 MB into a slow reader", () => {
    const { stdout } = shell("games hoverboards crowd | (sleep 2; wc -c)", { crowd: CROWD });
    expect(Number(stdout)).toBe(5000 * (100_000 + "A score is 0\n".length));
  });

  it("stops quietly when the reader closes the pipe", () => {
    expect(shell("(games hoverboards crowd; echo $? >&2) | head -1 | wc -c", { crowd: CROWD })).toMatchObject({
      stderr: "0\n",
    });
  });

  it("says that standard input is a folder, and that the disk is full", () => {
    expect(shell("games pacman < .").stderr).toContain("stdin: this is a folder");
    if (process.platform === "linux")
      expect(shell("echo Dot | games pacman > /dev/full")).toMatchObject({
        status: 2,
        stderr: expect.stringContaining("no space"),
      });
  });

  it("leaves no process and no file when a check is interrupted", async () => {
    const [temporary, root] = [folder(), folder()];
    const program = ["sh", "-c", `sleep 100 & echo $! > ${root}/pid; wait`, "{}"];
    const child = spawn(process.execPath, [CLI, "check", "pacman", "--timeout", "100", "--", ...program], {
      env: { ...process.env, TMPDIR: temporary },
    });
    await vi.waitFor(() => expect(readFileSync(join(root, "pid"), "utf8")).toMatch(/^\d+\n/), { timeout: 30_000 });
    child.kill("SIGINT");
    expect([(await once(child, "exit"))[0], readdirSync(temporary)]).toEqual([130, []]);
    const pid = readFileSync(join(root, "pid"), "utf8").trim();
    await vi.waitFor(() => expect(shell(`ps -o stat= -p ${pid}`).stdout).toMatch(/^(Z.*\n)?$/), { timeout: 10_000 });
  });
});
