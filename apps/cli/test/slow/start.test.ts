import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { folder } from "../games";
import { builtGames, isMissing } from "./built-cli";

const TOOLS = {
  javascript: "node",
  typescript: "node",
  python: "python3",
  java: "javac",
  c: "gcc",
  cpp: "g++",
  csharp: "dotnet",
};

/** What a starter prints, given the right answer: the same lines, with nothing drawn and nothing scored. */
const BLANKED = {
  platform: () => "Game over! Your score: 0!\n",
  hoverboards: (answer) => answer.replace(/score is \d+|[_/\\.|]/g, (part) => (part.length > 1 ? "score is 0" : " ")),
  pacman: (answer) => answer.replace(/\d+/g, "0"),
};

describe.each(Object.keys(BLANKED))("the %s starter", { timeout: 120_000 }, (game) => {
  for (const [language, tool] of Object.entries(TOOLS)) {
    it.skipIf(isMissing(tool))(`in ${language} prints the right format, and a wrong answer`, () => {
      const root = folder({ "package.json": '{"type": "module"}' });
      const { stdout } = builtGames(root, ["start", game, "work", "--language", language]);
      expect(stdout).toMatch(new RegExp(`^games check ${game} work/\\w+\\.\\w+ --watch\n$`));
      const command = stdout.split(" ").slice(1, -1);
      const { failure } = JSON.parse(builtGames(root, [...command, "--json", "--cases", "work/examples"]).stdout);
      expect(failure).toMatchObject({ verdict: "wrong-answer", actual: BLANKED[game](failure.expected) });
    });
  }
});

it.for([["platform", "python3", "py"], ...Object.keys(BLANKED).map((game) => [game, "node", "js"])])(
  "has a starter of %s that %s runs as an online judge does, below any package.json",
  ([game, tool, extension], { skip }) => {
    skip(isMissing(tool));
    for (const type of ["module", "commonjs"]) {
      const root = folder({ "package.json": JSON.stringify({ type }) });
      builtGames(root, ["start", game, ".", "--language", extension]);
      const read = (name) => readFileSync(join(root, name), "utf8");
      const run = spawnSync(tool, [`solution.${extension}`], { cwd: root, input: read("examples/1.in") });
      expect(String(run.stdout)).toBe(BLANKED[game](read("examples/1.ans")));
    }
  },
);

it("carries a checker, so that the README's command works with only Node.js, and so does the one to repeat it", () => {
  const root = folder({ "package.json": '{"type": "module"}' });
  builtGames(root, ["start", "pacman", "week1", "--language", "js"]);
  const student = join(root, "student");
  renameSync(join(root, "week1"), student);
  const [, command] = /```sh\n(.*) --watch\n/.exec(readFileSync(join(student, "README.md"), "utf8"));
  expect(command).toBe("node .games/games.cjs check");
  const words = [...command.split(" ").slice(1), "--json"];
  const { stdout } = spawnSync(process.execPath, words, { cwd: student, env: { PATH: "" }, encoding: "utf8" });
  expect(JSON.parse(stdout).failure).toMatchObject({
    verdict: "wrong-answer",
    repeat: expect.stringMatching(/^node \.games.games\.cjs check$/),
  });
});

it("writes the statement, the examples and one source, in a folder named after the game", () => {
  const root = folder();
  expect(builtGames(root, ["start", "platform", "--language", "C++"]).status).toBe(0);
  expect(readdirSync(join(root, "platform")).sort()).toEqual([".games", "README.md", "examples", "solution.cpp"]);
  const read = (name) => readFileSync(join(root, "platform", name), "utf8");
  for (const part of ["Edabit", read("examples/3.in"), "games.cjs check --watch"]) {
    expect(read("README.md")).toContain(part);
  }
});

it("never replaces a learner's work without --force, and quotes a folder's name", () => {
  const root = folder();
  const start = (...more) => builtGames(root, ["start", "pacman", "my work", "--language", "python", ...more]);
  expect(start().stdout).toBe("games check pacman 'my work/solution.py' --watch\n");
  const source = join(root, "my work/solution.py");
  writeFileSync(source, "mine");
  expect(start()).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("--force") });
  expect(readFileSync(source, "utf8")).toBe("mine");
  expect(start("--force").status).toBe(0);
  expect(readFileSync(source, "utf8")).toContain("TODO");
});

it.each([
  [[], "needs a language"],
  [["--language", "pyton"], `${Object.keys(TOOLS).join(", ")}.`],
  [["--language", "ruby"], 'no starter in "ruby"'],
])("asks for a language, given %j", (options, hint) => {
  const root = folder();
  const result = builtGames(root, ["start", "pacman", ...options]);
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(hint) });
  expect(readdirSync(root)).toEqual([]);
});
