import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { check as checkJson, example, folder, games, path } from "../games";

const solution = (game, ...args) => ["--", process.execPath, path(`solutions/${game}.cjs`), ...args];

const check = (game, mistake, ...options) => checkJson(game, ...options, ...solution(game, mistake));

it("a solution that hangs is caught, shrunk and diagnosed", { timeout: 120_000 }, async () => {
  const { failure } = await check("hoverboards", "no-fall-before-loop", "--timeout", "3");
  expect(failure).toMatchObject({ verdict: "time-out", mistakes: ["no-fall-before-loop"] });
  expect(failure.input.match(/Participant/g)).toHaveLength(1);
  expect(failure.input.split("Action").length - 1).toBeLessThanOrEqual(2);
  expect(failure.input.split("\n")[1].length).toBeLessThanOrEqual(25);
  expect(failure.hints.join()).toContain("contest's own solution");
});

describe("a right solution passes", { timeout: 120_000 }, () => {
  it("on the examples and 100 generated cases", async () => {
    const { passed, cases, checkpoints } = await check("hoverboards", "none");
    expect(passed).toBe(true);
    expect(cases).toBeGreaterThan(100 + checkpoints.length);
  });

  it.each(["platform", "pacman"])("%s", async (game) => {
    expect(await check(game, "none", "--count", "2")).toMatchObject({ passed: true });
  });

  it("under any one reading of Pac-Man, which is named, unless a rule is given", async () => {
    expect(await check("pacman", "resets-on-death", "--count", "5")).toMatchObject({
      passed: true,
      reading: expect.stringContaining("--ghost-chain reset-on-death"),
    });
    expect((await check("pacman", "resets-on-death", "--ghost-chain", "keep")).passed).toBe(false);
  });

  it("under the default reading alone, with --strict", async () => {
    const report = await check("pacman", "resets-on-death", "--strict");
    expect([report.passed, report.failure.repeat]).toEqual([false, expect.stringContaining("--strict")]);
  });

  it.each([
    [[], ["none", "{}"]],
    [
      ["--input-file", "KataPacman-seq.txt"],
      ["none", "KataPacman-seq.txt"],
    ],
  ])("when it opens a file: %j %j", async (options, args) => {
    const cases = folder({ "1.in": "Dot", "2.in": "Key,Bell", "3.in": "Melon" });
    expect((await checkJson("pacman", "--cases", cases, ...options, ...solution("pacman", ...args))).passed).toBe(true);
  });

  it("with its trailing spaces gone, only if that is allowed", async () => {
    const { stdout } = await games(["check", "hoverboards", ...solution("hoverboards", "trims")]);
    expect(stdout).toMatch(/·.*trailing spaces alone.*--ignore-trailing-space/s);
    expect((await check("hoverboards", "trims", "--ignore-trailing-space", "--count", "2")).passed).toBe(true);
  });

  const body = '(level, inputs) { console.log("thinking"); return "Game over! Your score: 0!"; }';
  it.each([
    ["defined.js", `function edaPlatform${body}\nconsole.log(edaPlatform([], "")); // as on Edabit`],
    ["constant.js", `\ufeffconst edaPlatform = function ${body}`],
    ["exported.cjs", `exports.edaPlatform = function ${body}`],
    ["module.mjs", `export function edaPlatform${body}`],
    ["default.js", `export default function ${body}`],
  ])("given as the file %s", async (name, source) => {
    const root = folder({ [name]: source, "case.txt": "_!_\nF\nFF" });
    const result = await games(["check", "platform", join(root, name), "--cases", join(root, "case.txt")]);
    expect(result).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^Passed 2 cases\. The slowest took \d+ ms\.\n$/),
    });
  });
});

describe("the user's own cases", { timeout: 120_000 }, () => {
  it("come from a folder's inputs, not its answers", async () => {
    const root = folder({ "1.in": readFileSync(example("hoverboards.txt")), "1.ans": "no race", "notes.txt": "none" });
    expect(await check("hoverboards", "none", "--cases", root)).toMatchObject({ passed: true, cases: 1 });
  });

  it("are each run once, even if a link leads in a circle", async () => {
    const root = folder({ "deep/1.in": "Dot" });
    symlinkSync(root, join(root, "deep/up"));
    expect(await check("pacman", "none", "--cases", root)).toMatchObject({ passed: true, cases: 1 });
  });

  it("are named when one fails, with its place in a file of several", async () => {
    const root = folder({ "1.in": "__\nF", "2.in": "_!_\nJ\nF\nJ" });
    const program = ["--", process.execPath, "-p", '"Level completed! Your score: 0!"'];
    const { stdout } = await games(["check", "platform", "--cases", root, ...program]);
    expect(stdout).toContain(`The file that failed\n  ${join(root, "2.in")}, case 2 of 3\n`);
    expect(await checkJson("platform", "--cases", root, ...program)).toMatchObject({
      checkpoints: [],
      failure: { file: join(root, "2.in") },
    });
  });

  it("get a warning for each answer beside them that disagrees with ours", async () => {
    const [right, wrong] = ["\ufeffTotal points: 5010\r\nLives gained: 0", "Total points: 5020\nLives gained: 0\n"];
    const inputs = { "1.in": "Dot", "2.in": "Dot", "3.inp": "Dot", "4.IN": "Dot" };
    const root = folder({ ...inputs, "1.ans": right, "2.ans": wrong, "2.out": wrong, "3.cor": wrong, "4.OUT": wrong });
    const { passed, notes } = await check("pacman", "none", "--cases", root);
    const warned = notes.match(/\d\.\w+(?=: warning: this disagrees with our answer)/g);
    expect([passed, warned]).toEqual([true, ["2.ans", "2.out", "3.cor", "4.OUT"]]);
  });

  it("must be legal", async () => {
    const { status, stderr } = await games(["check", "pacman", "--cases", folder({ "1.in": "Dot,Dto" }), "--", "true"]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("1.in:1:5:")]);
  });

  it("include a saved failure, which the report's command repeats and nothing overwrites", async () => {
    const saved = join(folder(), "failure.txt");
    const command = ["check", "pacman", "--save", saved, ...solution("pacman", "cheap-melon")];
    const report = await games(command);
    expect(readFileSync(saved, "utf8")).toBe("Melon");
    const again = await games(/^ +games (check .*)/m.exec(report.stdout)[1].split(" "));
    expect(again).toMatchObject({ status: 1, stdout: expect.stringContaining("Wrong answer after 1 case.") });
    expect(await games(command)).toMatchObject({ status: 2, stderr: expect.stringContaining("exists") });
  });
});

describe("the report", { timeout: 120_000 }, () => {
  it("lists checkpoints and the topic at fault in JSON", async () => {
    const { checkpoints, failure } = await check("pacman", "flat-ghosts", "--count", "0");
    expect(new Set(checkpoints.map((each) => Object.keys(each).join()))).toEqual(new Set(["id,topic,title,status"]));
    expect([checkpoints.find(({ status }) => status === "failed").topic, failure.topic]).toEqual(["ghosts", "ghosts"]);
  });

  it("is printed even if the input cannot be saved", async () => {
    const root = folder({ "gone/file": "" });
    const program = `require("fs").rmSync(process.argv[1], { recursive: true, force: true }); require("fs").writeFileSync(process.argv[1], "")`;
    const options = ["--cases", folder({ "1.in": "__\nF" }), "--save", join(root, "gone/saved"), "--jobs", "1"];
    expect(
      await games(["check", "platform", ...options, "--", process.execPath, "-e", program, join(root, "gone")]),
    ).toEqual({
      status: 1,
      stdout: expect.stringMatching(/^Wrong answer.*To repeat this/s),
      stderr: expect.stringContaining("cannot write to"),
    });
  });
});
