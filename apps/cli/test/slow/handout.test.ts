import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folder, solutionText } from "../games";
import { builtGames } from "./built-cli";

/** Runs a handout's own checker, in its folder. */
const checker = (cwd, ...args) => spawnSync(process.execPath, [".games/games.cjs", ...args], { cwd, encoding: "utf8" });

function allText(root) {
  const paths = readdirSync(root, { recursive: true }).map((name) => join(root, name));
  return paths.flatMap((path) => (statSync(path).isFile() ? readFileSync(path, "utf8") : [])).join("\n");
}

it("has one standard in the statement, the student's check and the teacher's grading", { timeout: 300_000 }, () => {
  const root = folder();
  const options = ["--points", "0", "--extra-life", "once", "--count", "0"];
  expect(builtGames(root, ["start", "pacman", "week1", "--language", "js", ...options]).status).toBe(0);
  const student = join(root, "class/ada");
  cpSync(join(root, "week1"), student, { recursive: true });
  expect(readFileSync(join(student, "README.md"), "utf8")).toMatch(/begins with 0 points.*only extra life/s);
  expect(checker(student, "pacman", "examples/1.in").stdout).toBe("Total points: 10\nLives gained: 0\n");

  // This gives a life at every 10,000 points, which the original statement allows, and this one does not.
  writeFileSync(join(student, "mine.cjs"), solutionText("pacman.cjs").replace(/points = 5000/, "points = 0"));
  const { status, stdout } = checker(student, "check");
  const score = Number(/\nScore: (\d+) of 100\n$/.exec(stdout)?.[1]);
  expect([status, score > 50 && score < 100], stdout).toEqual([1, true]);
  expect(stdout).not.toMatch(/original statement/);

  const stored = join(student, ".games/assignment.json");
  writeFileSync(stored, readFileSync(stored, "utf8").replace('"once"', '"every"'));
  const graded = builtGames(root, ["grade", "./week1", "class", "--json", "--no-sandbox"]);
  expect(JSON.parse(graded.stdout).score).toBe(score);
});

it("has a checker with no other game, no other command and no solution, even over an earlier handout", () => {
  const root = folder({ "week1/.games/games-pacman-commands-materials.cjs": "An accepted solution." });
  builtGames(root, ["start", "pacman", "week1", "--language", "js"]);
  const week1 = join(root, "week1");
  expect(allText(week1)).not.toMatch(/accepted solution|var engine|Level completed|ramp_up/);
  for (const args of [["export", "pacman", "--out", "x"], ["platform"], ["check", "platform", "solution.js"]]) {
    expect(checker(week1, ...args)).toMatchObject({ status: 2, stderr: expect.stringContaining("handout's") });
  }
  expect(checker(week1, "pacman", "examples/2.in", "--explain").stdout).toContain("extra life");
});

it.each([
  {
    "kata/README.md": "# Twice\n\nDouble it.\n",
    "kata/data/sample/1.in": "2",
    "kata/data/sample/1.ans": "4",
    "kata/data/secret/1.in": "SECRET",
    "kata/data/secret/1.ans": "SECRET",
    "kata/submissions/accepted/a.py": "SECRET",
  },
  {
    "kata.mjs": 'export default { examples: ["2\\n"], generate: () => "SECRET", answer: (input) => 2 * input };',
    "kata.md": "# Twice\n\nDouble it.\n",
  },
])("hands out a kata of one's own with its samples alone: %#", { timeout: 120_000 }, (files) => {
  const root = folder(files);
  expect(builtGames(root, ["start", Object.keys(files)[0].split("/")[0]]).status).toBe(0);
  const handout = join(root, "kata-handout");
  expect(allText(handout)).not.toContain("SECRET");
  expect(readFileSync(join(handout, "README.md"), "utf8")).toMatch(/^# Twice\n\nDouble it.\n\n## Example 1.*\n4\n```/s);
  writeFileSync(join(handout, "mine.cjs"), 'console.log(2 * require("fs").readFileSync(0, "utf8"));');
  const { status, stdout } = checker(handout, "check");
  expect([status, stdout]).toEqual([0, expect.stringContaining("Only the samples were run")]);
  expect(stdout).not.toContain("Score");
});

it("exports a variation, with a new seed each time", () => {
  const root = folder();
  const exported = (out, ...more) => builtGames(root, ["export", "pacman", "--out", out, "--points", "0", ...more]);
  const [, seed] = /^Seed (\d+)\./.exec(exported("first").stderr);
  exported("again", "--seed", seed);
  exported("other");
  expect(allText(join(root, "again"))).toBe(allText(join(root, "first")));
  expect(allText(join(root, "other/data"))).not.toBe(allText(join(root, "first/data")));
  expect(allText(join(root, "first/problem_statement"))).toContain("begins with 0 points");
  const solution = join(root, "first/submissions/accepted/solution.js");
  expect(String(spawnSync(process.execPath, [solution], { input: "Dot\n" }).stdout)).toContain("points: 10\n");
});
