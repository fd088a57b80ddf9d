import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { check, folder, games, path, solutionText } from "../games";

const FEW = ["--count", "2"];
const READS = /require\("node:fs"\)\s*\.readFileSync\("\/dev\/stdin", "utf8"\)/;
const PRINTS = /console\.log\(.*\);/;

/** Skips a test, with a note, if a tool is missing; but not where all of them must be there. */
function needs(tool, { skip }) {
  const isMissing = spawnSync(tool, ["--version"]).error !== undefined;
  skip(isMissing && process.env.GAMES_REQUIRE_TOOLS !== "1", `${tool} is not installed`);
}

/** A right Pac-Man program with one change, as a file. */
function pacman(from, to) {
  const source = solutionText("pacman-dev-stdin.cjs");
  expect(source.replace(from, to)).not.toBe(source);
  return join(folder({ "solution.cjs": source.replace(from, to) }), "solution.cjs");
}

describe("a right source passes as it is, and its folder is not changed", { timeout: 180_000 }, () => {
  it.for([
    ["pacman", "pacman-dev-stdin.cjs", "node"],
    ["pacman", "pacman-beside-itself.cjs", "node"],
    ["pacman", "pacman.ts", "node"],
    ["pacman", "pacman.py", "python3"],
    ["pacman", "pacman.java", "javac"],
    ["pacman", "pacman.c", "cc"],
    ["pacman", "pacman.cpp", "c++"],
    ["platform", "platform-function.js", "node"],
    ["platform", "platform.py", "python3"],
    ["platform", "platform.cjs", "node"],
    ["hoverboards", "hoverboards.cjs", "node"],
  ])("%s: %s", async ([game, name, tool], context) => {
    needs(tool, context);
    const files = { [`my kata/${name}`]: solutionText(name), "my kata/KataPacman-seq.txt": "Key,Key" };
    const root = join(folder(files), "my kata");
    const { passed, failure, checkpoints } = await check(game, join(root, name), "--strict", ...FEW);
    expect({ passed, failure }).toEqual({ passed: true, failure: undefined });
    expect(new Set(checkpoints.map(({ status }) => status))).toEqual(new Set(["passed"]));
    expect(readdirSync(root).sort()).toEqual(["KataPacman-seq.txt", name]);
    expect(readFileSync(join(root, "KataPacman-seq.txt"), "utf8")).toBe("Key,Key");
  });

  it.each([
    ["solution.ts", "const unused: number = 1;"],
    ["solution.mjs", 'import { EOL } from "node:os";'],
  ])("Platform's function in %s", async (name, firstLine) => {
    const root = folder({ [name]: `${firstLine}\n${solutionText("platform-function.js")}` });
    const { status, stdout } = await games(["check", "platform", join(root, name), ...FEW]);
    expect([status, stdout]).toEqual([0, expect.stringMatching(/Passed \d+ cases\. The slowest took \d+ ms/)]);
  });

  it("a folder, in which --language picks among several", async () => {
    const root = folder({ "main.js": solutionText("platform-function.js"), "main.py": "raise SystemExit(1)" });
    expect((await check("platform", root, "--language", "JavaScript", ...FEW)).passed).toBe(true);
  });

  it("one that opens its file as a Visual Studio project does", async () => {
    const source = pacman("/dev/stdin", "../../KataPacman-seq.txt");
    expect(await check("pacman", source, ...FEW)).toMatchObject({ passed: true, program: source });
  });

  it("one that uses a scratch file, with any number of jobs", async () => {
    const scratch = JSON.stringify(join(folder(), "scratch"));
    const detour = `fs.writeFileSync(${scratch}, fs.readFileSync(0)) ?? (pause(), fs.readFileSync(${scratch}, "utf8"));
      function pause() { Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100); }`;
    const source = pacman(READS, detour.replaceAll("fs.", 'require("fs").'));
    const cases = folder(Object.fromEntries(["Dot", "Key", "Bell", "Apple"].map((name) => [`${name}.in`, name])));
    expect((await check("pacman", source, "--cases", cases, "--jobs", "4")).passed).toBe(true);
    expect(await check("pacman", source, "--cases", cases, "--jobs", "1")).toMatchObject({
      passed: true,
      notes: expect.not.stringContaining("one at a time"),
    });
  });

  it.for([
    String.raw`Total points: \033[32m@P\033[0m\nLives gained: @G`,
    String.raw`Pac-Man 2024\n@P\n@G`,
    String.raw`Score: @P\nLives gained: @G\nLives left: @L\nPoints to next life: 390`,
  ])("pacman.awk printing %s", async (format, context) => {
    needs("awk", context);
    const command = ["awk", "-v", `FMT=${format}`, "-f", path("solutions/pacman.awk")];
    expect(await check("pacman", ...FEW, "--", ...command)).toMatchObject({ passed: true });
  });
});

describe("the report says what is really wrong", { timeout: 180_000 }, () => {
  it.each([
    ["has its data pasted in", READS, '"Dot,Key"', /does not seem to read its case/],
    ["prints only the points", PRINTS, 'console.log("Score:", points);', /lives gained cannot be found/],
    ["prints nothing", PRINTS, "", /printed nothing/],
    ["opens a file that is not named like data", "/dev/stdin", "moves", /--input-file moves/],
  ])("of a program that %s", async (_, from, to, hint) => {
    const { failure } = await check("pacman", pacman(from, to), ...FEW);
    expect(failure).toMatchObject({ mistakes: [] });
    expect(failure.hints.join("\n")).toMatch(hint);
    expect(failure.hints.join("\n")).not.toContain("--pattern");
  });

  it("of a program that prints the answer and then waits", async () => {
    const source = pacman(PRINTS, "$& setInterval(() => {}, 1000);");
    const { failure } = await check("pacman", source, "--cases", folder({ "1.in": "Dot" }), "--timeout", "2");
    expect([failure.verdict, failure.hints.join()]).toEqual(["time-out", expect.stringMatching(/right answer.*wait/s)]);
  });

  it("of a flaky program, with both outputs", async () => {
    const source = pacman(PRINTS, 'console.log("Score:", process.pid + 6000, "Lives gained: 0");');
    const { failure } = await check("pacman", source, "--cases", folder({ "1.in": "Dot" }));
    expect(failure).toMatchObject({ verdict: "flaky", otherActual: expect.stringContaining("Score:") });
    expect(failure.otherActual).not.toBe(failure.actual);
  });

  it("of a source that does not compile, and saves no input", async (context) => {
    needs("cc", context);
    const root = folder({ "bad.c": "int main(void) { return undeclared; }" });
    const { failure } = await check("pacman", join(root, "bad.c"), "--save", join(root, "failure.txt"));
    expect(failure).toMatchObject({ verdict: "compile-error", stderr: expect.stringContaining("undeclared") });
    expect(readdirSync(root)).toEqual(["bad.c"]);
  });

  it("and never saves it over the program", async () => {
    const root = folder({ "main.js": 'require("./rules")', "rules.js": "console.log(1)" });
    for (const program of [[root], [join(root, "main.js")], ["--", "node", join(root, "rules.js")]]) {
      const { status, stderr } = await games([
        "check",
        "pacman",
        "--save",
        join(root, "rules.js"),
        "--force",
        ...program,
      ]);
      expect([status, stderr]).toEqual([2, expect.stringContaining("part of the program")]);
    }
    expect(readFileSync(join(root, "rules.js"), "utf8")).toBe("console.log(1)");
  });

  it("of a function that hangs, with the topic", async () => {
    const report = await check("platform", path("solutions/platform-hangs-on-last-input.js"), "--timeout", "2");
    expect(report.failure).toMatchObject({ verdict: "time-out", topic: "end" });
  });

  it("of a wrong function, with what it logged", async () => {
    const root = folder({ "a.js": 'function edaPlatform(_, inputs) { console.log("got", inputs); return inputs; }' });
    expect((await games(["check", "platform", join(root, "a.js")])).stdout).toMatch(
      /printed or threw\n +got [FUJ]{10}/,
    );
  });
});
