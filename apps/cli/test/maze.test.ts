import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { folder, games } from "./games";
import { open } from "./terminal";

const TOTALS = /^Total points: \d+\nLives gained: \d+\n$/;

describe("games play pacman", { timeout: 30_000 }, () => {
  it("with --auto and no terminal, prints two lines, which its recording gives again", async () => {
    const record = join(folder(), "game.csv");
    const options = ["--extra-life", "once", "--lives", "1"];
    const command = ["play", "pacman", "--auto", "--seed", "1", ...options];
    const played = await games([...command, "--record", record]);
    expect(played).toEqual({ status: 0, stdout: expect.stringMatching(TOTALS), stderr: "" });
    expect([await games(["pacman", record, ...options]), await games(command)]).toEqual([played, played]);
    expect(await games([...command, "--record", record])).toMatchObject({ status: 2, stdout: "" });
  });

  it.each([
    ["q", 0],
    ["\x03", 130],
  ])("steers, pauses, and keeps the recording after the key %j", async (key, status) => {
    const root = folder({ "maze.txt": "#######\n#Po.#.#\n###...#\n#G-.###\n#######" });
    const record = join(root, "game.csv");
    const { press, shows, done, isRestored } = await open([
      "play",
      "pacman",
      join(root, "maze.txt"),
      "--record",
      record,
    ]);
    press("d");
    await shows("Score 5010");
    press("p");
    await shows("Paused");
    press(key);
    expect((await done).status).toBe(status);
    expect([readFileSync(record, "utf8"), isRestored()]).toEqual([expect.stringMatching(/^PowerPellet,Dot\b/), true]);
  });

  it("says when the window is too small, and writes no file that could not be read", async () => {
    const root = folder({ "tall.txt": `#P.G#\n${"#####\n".repeat(30)}` });
    const record = join(root, "game.csv");
    const { press, shows, done } = await open(["play", "pacman", join(root, "tall.txt"), "--record", record]);
    await shows("It needs 42×34.");
    press("q");
    expect(await done).toMatchObject({
      stdout: expect.stringMatching(TOTALS),
      stderr: expect.stringContaining("not written"),
    });
    expect(existsSync(record)).toBe(false);
  });

  it("reports a maze's fault at its place, and needs a terminal or --auto", async () => {
    const faulty = await games(["play", "pacman", "-", "--auto"], { stdin: "#PG.#.#" });
    expect([faulty.status, faulty.stderr]).toEqual([
      2,
      expect.stringMatching(/^stdin:1:6: Pac-Man cannot reach this dot/),
    ]);
    expect(await games(["play", "pacman"])).toMatchObject({ status: 2, stderr: expect.stringContaining("--auto") });
  });
});
