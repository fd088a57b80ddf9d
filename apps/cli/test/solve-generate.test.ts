import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { example, folder, games } from "./games";

describe("games solve", () => {
  it("prints a race that draws the best ride, and notes how far each rider is from it", async () => {
    const { stdout, stderr } = await games([
      "solve",
      "hoverboards",
      example("hoverboards-statement-1.txt"),
      "--max-jump",
      "3",
    ]);
    expect((await games(["hoverboards"], { stdin: stdout })).stdout).toMatch(/\nBest score is 194\n$/);
    expect(stderr).toContain("Johnny: 73, 121 short of the best");
  });

  it("needs no participant, and is not stopped by an illegal one", async () => {
    expect(await games(["solve", "hoverboards"], { stdin: "1\n__|\n" })).toMatchObject({
      status: 0,
      stdout: "1\n__|\nParticipant Best\n",
    });
    const illegal = await games(["solve", "hoverboards"], { stdin: "1\n__|\nParticipant A\nAction 0 loop" });
    expect(illegal).toMatchObject({ status: 0, stderr: expect.stringContaining("A: an illegal plan") });
  });

  it.each([
    [" ° %\n_!___", [], 75],
    [" ° %\n_!___", ["--max-inputs", "2"], 75],
    ['[["°"," "," "],["_","_"," "]]', [], 25],
    ["°°°\n___", ["--max-inputs", "1"], 25],
  ])("prints a play of %j %j", async (stdin, options, score) => {
    const { stdout } = await games(["solve", "platform", ...options], { stdin });
    expect((await games(["platform"], { stdin: stdout })).stdout).toBe(`Level completed! Your score: ${score}!\n`);
  });

  it.each([
    ["platform", "__ !_", "past tile 2"],
    ["hoverboards", "1\n_ _|", "column 1"],
  ])("exits with 1 where %s cannot be completed", async (game, stdin, place) => {
    expect(await games(["solve", game], { stdin })).toEqual({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining(place),
    });
  });
});

describe("games generate", () => {
  it.each(["platform", "hoverboards", "pacman"])("notes a seed that gives the same %s again", async (game) => {
    const first = await games(["generate", game]);
    const again = await games(["generate", game, "--seed", /\d+/.exec(first.stderr)[0]]);
    expect(again).toEqual({ status: 0, stdout: first.stdout, stderr: "" });
    expect((await games([game], { stdin: first.stdout })).status).toBe(0);
  });

  it.each([
    [[], "in", "ans"],
    [["--style", "oj"], "in", "out"],
    [["--style", "jutge"], "inp", "cor"],
  ])("writes inputs with their answers, under the rule options: %j", async (style, input, answer) => {
    const out = join(folder(), "new", "tests");
    await games(["generate", "pacman", "--seed", "1", "--count", "2", "--out", out, "--points", "0", ...style]);
    expect(readdirSync(out).sort()).toEqual(
      ["001", "002"].flatMap((n) => [`pacman-${n}.${input}`, `pacman-${n}.${answer}`]).sort(),
    );
    const { stdout } = await games(["pacman", join(out, `pacman-002.${input}`), "--points", "0"]);
    expect(readFileSync(join(out, `pacman-002.${answer}`), "utf8")).toBe(stdout);
  });

  it("writes nothing if any file exists, unless forced", async () => {
    const out = folder({ "platform-002.ans": "mine" });
    const command = ["generate", "platform", "--count", "2", "--out", out];
    expect([(await games(command)).status, readdirSync(out)]).toEqual([2, ["platform-002.ans"]]);
    expect([(await games([...command, "--force"])).status, readdirSync(out).length]).toEqual([0, 4]);
  });
});
