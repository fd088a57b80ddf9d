import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { describe, expect, it } from "vitest";
import { COMMANDS } from "../src/commands/list";
import { example, folder, games } from "./games";

const SAMPLES = { platform: "platform.txt", hoverboards: "hoverboards.txt", pacman: "pacman.csv" };
const RACE = "2\n   |\n___|\nParticipant A\nParticipant B\n  Action 1 ramp_up\nParticipant C\nAction 0 jump 1\n";
const objects = (text) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

describe.each(Object.entries(SAMPLES))("games %s", (game, name) => {
  const text = readFileSync(example(name), "utf8");
  const marked = `\ufeff${text.replaceAll("\n", "\r\n")}`;

  it.each([
    ["UTF-8", Buffer.from(text)],
    ["UTF-8 with a mark", Buffer.from(marked)],
    ["UTF-16, as PowerShell writes it", Buffer.from(marked, "utf16le")],
    ["big-endian UTF-16", Buffer.from(marked, "utf16le").swap16()],
  ])("reads %s from a path and from standard input alike", async (_, bytes) => {
    const expected = { status: 0, stdout: (await import(`@games/${game}`)).answer(text), stderr: "" };
    expect(await games([game, join(folder({ input: bytes }), "input")])).toEqual(expected);
    expect(await games([game], { stdin: bytes })).toEqual(expected);
    expect(await games([game, "-"], { stdin: bytes })).toEqual(expected);
  });

  it.each([
    ["empty", ":1:1: the input is empty"],
    ["missing", ": no such file"],
    [".", ": this is a folder"],
    ["binary", ":1:5: this is a binary file"],
    ["windows", ":2:2: the bytes here are not UTF-8"],
  ])("says what is wrong with the file %s", async (file, message) => {
    const files = {
      empty: "",
      binary: Buffer.from([0x89, 0x50, 0x4e, 0x47, 0]),
      windows: Buffer.from("x\n °\n", "latin1"),
    };
    const target = join(folder(files), file);
    expect(await games([game, target])).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(target + message),
    });
  });

  it("does not wait in silence on a terminal", async () => {
    expect(await games([game])).toMatchObject({ status: 2, stderr: expect.stringContaining("expected an input") });
  });

  it("prints no result for a file that cannot be parsed, and no control character", async () => {
    const { status, stdout, stderr } = await games([game, "--json"], { stdin: `${text}\x1b[2J\x07` });
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(/^stdin:\d+:1: .*\n +\d+ \| ␛\[2J␇\n +\| \^\n.+\n$/);
  });

  it("ends its explanation in the plain answer's score, in 80 columns, and in colour only if allowed", async () => {
    const plain = await games([game, example(name)]);
    const { stdout } = await games([game, example(name), "--explain"]);
    expect(stdout.split("\n").at(-2)).toBe(plain.stdout.split("\n").at(-2));
    expect(stdout).toMatch(/^([^\p{Cc}]{0,80}\n)+$/u);
    expect((await games([game, example(name), "--explain"], { colour: true })).stdout).toContain("\x1b[1m");
  });
});

describe("one illegal plan or play among many", () => {
  it("is reported, and the others are answered", async () => {
    const { status, stdout, stderr } = await games(["hoverboards"], { stdin: RACE });
    expect([status, stdout.match(/\w score.*/g)]).toEqual([2, ["A score is 0", "C score is 1"]]);
    expect(stderr).toMatch(/^stdin:6:3: B cannot ramp_up/);
  });

  it("gets an error object in its place in JSON", async () => {
    expect(objects((await games(["hoverboards", "--json"], { stdin: RACE })).stdout)).toMatchObject([
      { name: "A", score: 0, picture: ["    ", "___|"] },
      { error: { code: "no-ramp", line: 6, column: 3, message: expect.any(String) } },
      { name: "C", score: 1 },
    ]);
    expect(objects((await games(["platform", "--json"], { stdin: "_!_\nU\nJ\nF" })).stdout)).toMatchObject([
      { error: { code: "out-of-inputs", line: 2, column: 2 } },
      { status: "completed", score: 0 },
      { status: "game-over", score: 0 },
    ]);
  });
});

describe("options", () => {
  it("--inputs replaces a file's plays, and has errors of its own", async () => {
    expect((await games(["platform", example("platform.txt"), "--inputs", "f"])).stdout).toBe(
      "Game over! Your score: 0!\n",
    );
    expect((await games(["platform", "--inputs=UF"], { stdin: '[["%"," "],["_","_"]]' })).stdout).toContain("50!");
    expect((await games(["platform", example("platform.txt"), "--inputs", "JX"])).stderr).toMatch(/^--inputs:1:2: /);
  });

  it("reach Pac-Man's rules", async () => {
    const options =
      "--game-over never --ghost-chain reset-on-death --fifth-ghost double --extra-life once --points 0 --lives 1";
    const stdin = `VulnerableGhost,InvincibleGhost,${"VulnerableGhost,".repeat(7)}`;
    expect(objects((await games(["pacman", "--json", ...options.split(" ")], { stdin })).stdout)).toEqual([
      { points: 25_600, livesGained: 1, lives: 1, gameOver: false },
    ]);
  });

  it("a Pac-Man header is quoted in a note", async () => {
    expect(await games(["pacman"], { stdin: "Week 3\nDot" })).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('"Week 3"'),
    });
  });
});

describe("usage", () => {
  it.each([[], ["help"], ["help", "check"], ...COMMANDS.map(({ name }) => [name])].map((words) => [words]))(
    "games %j --help has an example, in 80 columns",
    async (words) => {
      const { status, stdout } = await games([...words, "--help"]);
      expect([status, stdout]).toEqual([0, expect.stringMatching(/Examples?:\n {2}games /)]);
      expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
    },
  );

  it("--version prints the version", async () =>
    expect((await games(["--version"])).stdout).toMatch(/^\d+\.\d+\.\d+\n$/));

  it.each([
    ["", "Usage:"],
    ["pacmna", "Did you mean pacman?"],
    ["pacman --expain", "Did you mean --explain?"],
    ["pacman --json --explain", "not both"],
    ["pacman --json=1", "takes no value"],
    ["pacman --lives", "needs a value"],
    ["pacman --lives 0", "whole number from 1"],
    ["pacman --points -5", "whole number from 0"],
    ["pacman --game-over nevr", "Did you mean never?"],
    ["pacman a b", "takes one file"],
    ["solve", "needs a game"],
    ["solve pacman", "Expected platform or hoverboards."],
    ["solve platform --max-jump 3", "for hoverboards alone"],
    ["generate pacman --count 3", "Add --out DIR."],
    ["generate platform --seed 1 --size 1", "from 2"],
    ["play platform", "needs a terminal"],
    ["check pacman", "after --"],
    ["check pacman python3 x.py", "after --"],
    ["check platform nowhere.js", "no such file"],
    ["check pacman --timeout 0 -- true", "above 0"],
    ["check pacman -- no-such-command-here", "no such command"],
    ["check pacman --input-file /x -- true", "relative path"],
    ["check pacman a.py -- python3 a.py", "not both"],
    [`check pacman ${relative(".", example("pacman.csv"))}`, "-- COMMAND"],
    ["check pacman a.py --language pyton", "Did you mean python?"],
    ["check pacman --language c -- true", "for a source file"],
    ["check pacman --jobs 0 -- true", "from 1 to 64"],
    ["check pacman --watch -- no-such-file", "needs a file to watch"],
    ["check ./no-kata.mjs a.py", "no-kata.mjs: no such file"],
    ["check ./kata.mjs a.py --lives 2", "for pacman alone"],
  ])("games %s is refused", async (line, message) => {
    expect(await games(line.split(" ").filter(Boolean))).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });
});

describe("--svg", () => {
  it.each(Object.entries(SAMPLES))("prints the picture of %s's package", async (game, name) => {
    const { svg } = await import(`@games/${game}/svg`);
    const stdout = svg(readFileSync(example(name)));
    expect(await games([game, example(name), "--svg"])).toEqual({ status: 0, stdout, stderr: "" });
  });

  it("takes the game's own options", async () => {
    expect((await games(["platform", "--svg", "--inputs", "f"], { stdin: "_!_" })).stdout).toContain("Game over!");
    expect((await games(["pacman", "--svg", "--points", "7"], { stdin: "Dot" })).stdout).toContain("points: 17,");
  });

  it("prints nothing for an input that is too large or illegal", async () => {
    const refused = (text) => ({ status: 2, stdout: "", stderr: expect.stringContaining(text) });
    expect(await games(["platform", "--svg"], { stdin: "_".repeat(2001) })).toEqual(refused("the limit is 2000"));
    expect(await games(["hoverboards", "--svg"], { stdin: RACE })).toEqual(refused(":6:"));
    expect(await games(["pacman", "--svg", "--json"], { stdin: "Dot" })).toEqual(refused("--json or --svg, not both"));
  });
});
