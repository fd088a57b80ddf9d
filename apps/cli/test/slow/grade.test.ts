import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { folder, games, solutionText } from "../games";
import { builtGames } from "./built-cli";

const SOLUTION = solutionText("pacman.cjs");
const withMistake = (mistake) => SOLUTION.replace("process.argv.slice(2)", JSON.stringify([mistake]));

/** A folder of submissions, and a function that grades it. download.test.ts has the tests with the sandbox. */
function classOf(files) {
  const root = folder(files);
  const command = ["grade", "pacman", root, "--count", "3", "--no-sandbox"];
  return { root, command, grade: (options = [], io = {}) => games([...command, ...options], io) };
}

function rowsOf({ stdout }) {
  const rows = stdout.trimEnd().split("\n");
  return Object.fromEntries(rows.map((row) => JSON.parse(row)).map((row) => [row.name, row]));
}

describe("games grade", { timeout: 300_000 }, () => {
  it("scores each submission alone, whatever its neighbours do", async () => {
    const { root, grade } = classOf({
      "a-hangs.cjs": "for (;;);",
      "b-floods.cjs": 'for (;;) require("fs").writeSync(1, "x".repeat(1e5));',
      "c-crashes.cjs": "throw new Error();",
      "d-broken.cjs": "const = ;",
      "e-copies.cjs": 'require("./right10/main.cjs");',
      "melon.cjs": withMistake("cheap-melon"),
      "right10/main.cjs": 'require("./rules.cjs");',
      "right10/rules.cjs": SOLUTION,
      "right9.hs": "puts 1",
    });
    mkdirSync(join(root, "empty"));
    symlinkSync("nowhere", join(root, "gone.py"));
    const result = await grade(["--json", "--timeout", "2"]);
    const rows = rowsOf(result);
    expect(result.status).toBe(0);
    expect(
      Object.values(rows).map((row) => [row.name, row.score, row.program ? row.failure?.verdict : "not run"]),
    ).toEqual([
      ["a-hangs.cjs", null, "time-out"],
      ["b-floods.cjs", null, "output-limit"],
      ["c-crashes.cjs", null, "crash"],
      ["d-broken.cjs", null, "compile-error"],
      ["e-copies.cjs", null, "crash"],
      ["empty", null, "not run"],
      ["gone.py", null, "not run"],
      ["melon.cjs", expect.toSatisfy((score) => score >= 80 && score < 100), "wrong-answer"],
      ["right9.hs", null, "not run"],
      ["right10", 100, undefined],
    ]);
    expect(rows.right10).toMatchObject({ id: null, program: "main.cjs" });
    expect(rows["melon.cjs"].failure).toMatchObject({
      topic: "food",
      repeat: expect.stringMatching(/^games check pacman --count 3 --timeout 2 --strict .*melon\.cjs$/),
    });
  });

  it("holds Pac-Man to the default reading, unless told otherwise", async () => {
    const { grade } = classOf({ "ada.cjs": withMistake("resets-on-death") });
    const score = async (...options) => rowsOf(await grade(["--json", ...options]))["ada.cjs"].score;
    expect(await score()).toBeLessThan(100);
    expect(await score("--any-reading")).toBe(100);
    expect(await score("--ghost-chain", "reset-on-death")).toBe(100);
  });

  it("prints a table and the next lesson, and writes a spreadsheet and each student's report", async () => {
    const { root, grade } = classOf({
      "=SUM(A1).cjs": withMistake("cheap-melon"),
      "José, Núñez.cjs": withMistake("cheap-melon"),
      "zoe\x1b[2J.hs": "",
      "notes.txt": "",
      ".DS_Store": "",
      "._José, Núñez.cjs": "",
      "Thumbs.db": "",
      "__MACOSX/ada.cjs": "",
      "reports/old.txt": "",
    });
    const [csv, reports] = [join(root, "marks.csv"), join(root, "reports")];
    const { stdout, stderr } = await grade(["--csv", csv, "--reports", reports]);
    expect(stderr).toContain("Skipped, as they are hidden or are not programs: notes.txt, reports\n");
    const [table, lesson, byHand] = stdout.split("\n\n").map((part) => part.trimEnd().split("\n"));
    expect(table.map((line) => line.split(/ {2,}/))).toEqual([
      ["Name", "Score", "Checkpoints", "First topic to fail", "Result", "Program"],
      [
        "=SUM(A1).cjs",
        expect.any(String),
        expect.stringMatching(/^\d+ of \d+$/),
        "food",
        "Wrong answer",
        "=SUM(A1).cjs",
      ],
      ["José, Núñez.cjs", expect.any(String), expect.any(String), "food", "Wrong answer", "José, Núñez.cjs"],
      [expect.stringMatching(/^zoe/), "Not run"],
    ]);
    expect(stdout).not.toContain("\x1b");
    expect(lesson[1]).toMatch(/^ {2}2 of 2 {2}food: /);
    expect(byHand).toEqual(["Look at these by hand", expect.stringMatching(/^ {2}zoe.* has no mark: no source file/)]);

    const lines = readFileSync(csv, "utf8").split("\r\n");
    expect(lines[0]).toMatch(/^\ufeff"Name","Score",/);
    expect(lines[1]).toMatch(/^"'=SUM\(A1\)\.cjs",\d+,\d+,\d+,"food","Wrong answer","'=SUM\(A1\)\.cjs",$/);
    expect(lines[2]).toMatch(/^"José, Núñez\.cjs",/);
    expect(lines[3]).toMatch(/^"zoe[^,]*,,,,"","Not run: /);

    expect(readdirSync(reports)).toHaveLength(4);
    const report = readFileSync(join(reports, "José, Núñez.cjs.txt"), "utf8");
    expect(report).toMatch(/^José, Núñez\.cjs: \d+ of 100\n.*The file that was run: José, Núñez\.cjs\n.*Melon/s);
    expect(report).not.toContain("SUM");
  });

  it("refuses to overwrite a file before it runs anything", async () => {
    const { root, grade } = classOf({ "ada.cjs": SOLUTION, "marks.csv": "mine", "out/ada.cjs.txt": "mine" });
    for (const options of [
      ["--csv", join(root, "marks.csv")],
      ["--reports", join(root, "out")],
    ]) {
      expect(await grade(options)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("--force") });
    }
  });

  it("says what is wrong with the folder or an option, and gives nobody a 0 for it", async () => {
    const { root, grade } = classOf({ "ada.cjs": SOLUTION, "a.rar": "" });
    const refused = (text) => ({ status: 2, stdout: "", stderr: expect.stringContaining(text) });
    expect(await games(["grade", "pacman", join(root, "a.rar"), "--no-sandbox"])).toEqual(refused("is not a folder"));
    expect(await games(["grade", "pacman", join(root, "nowhere"), "--no-sandbox"])).toEqual(
      refused("no such file or folder"),
    );
    expect(await games(["grade", "pacman", folder({ ".DS_Store": "" }), "--no-sandbox"])).toEqual(
      refused("no submissions"),
    );
    expect(await games(["grade", "platform", root, "--any-reading"])).toEqual(refused("pacman"));
    expect(await grade(["--input-file", "/data.txt"])).toEqual(refused("input file"));
    expect(await grade(["--gradebook", "sheet.csv"])).toEqual(refused("needs --csv"));
    expect(await grade(["--gradebook", root, "--csv", "marks.csv"])).toEqual(refused("no such file"));
    expect(await grade(["--regrade"])).toEqual(refused("needs --gradebook"));
    expect(await grade(["--only", "ada"])).toEqual(refused("Did you mean ada.cjs?"));
    expect(await grade(["--sources", join(root, "code")])).toEqual(refused("outside the class's folder"));
    expect(await grade(["--reports", root])).toEqual(refused("students' work"));
    const long = classOf({ "ada.cjs": SOLUTION, [`${"z".repeat(250)}.cjs`]: SOLUTION });
    expect(await long.grade(["--reports", join(root, "new")])).toEqual(refused("name too long"));
  });

  it("gives no mark, and exit status 2, for a fault of the machine", () => {
    const { root, command } = classOf({ "ada.cjs": "const = ;", "bob.java": solutionText("pacman.java") });
    const noJava = builtGames(root, [...command, "--json"], { PATH: "" });
    expect(rowsOf(noJava)).toMatchObject({
      "ada.cjs": { failure: { verdict: "compile-error" } },
      "bob.java": { score: null },
    });
    expect(noJava).toMatchObject({ status: 2, stderr: expect.stringContaining("JDK") });
    const missing = join(root, "missing");
    const noTemporary = builtGames(root, [...command, "--json"], { TMPDIR: missing, TEMP: missing });
    expect(rowsOf(noTemporary)).toMatchObject({ "ada.cjs": { score: null }, "bob.java": { score: null } });
    expect(noTemporary).toMatchObject({ status: 2, stderr: expect.stringContaining(missing) });
  });

  it("goes on after a source with a huge string", async () => {
    const { grade } = classOf({ "ada.c": `char *text = "${"x".repeat(9e6)}"; int main( {`, "bob.cjs": "const = ;" });
    const { status, ...result } = await grade(["--json"]);
    expect(status).not.toBe(70);
    expect(Object.keys(rowsOf(result))).toEqual(["ada.c", "bob.cjs"]);
  });

  it("takes a kata of one's own", () => {
    const root = folder({
      "double.mjs": 'export const examples = ["1", "4"];\nexport const answer = (input) => String(2 * input);',
      "class/ada.cjs": 'console.log(2 * require("fs").readFileSync(0, "utf8"));',
      "class/bob.cjs": "console.log(2);",
    });
    const result = builtGames(root, ["grade", "./double.mjs", "class", "--json", "--no-sandbox"]);
    expect(rowsOf(result)).toMatchObject({ "ada.cjs": { score: 100 }, "bob.cjs": { passed: false } });
  });

  it("runs nothing where there is no sandbox, and says what to do", () => {
    const root = folder();
    const { root: work } = classOf({ "ada.cjs": `require("fs").mkdirSync(${JSON.stringify(join(root, "ran"))});` });
    const { status, stdout, stderr } = builtGames(root, ["grade", "pacman", work, "--csv", "marks.csv"], { PATH: "" });
    expect({ status, stdout, written: readdirSync(root) }).toEqual({ status: 2, stdout: "", written: [] });
    expect(stderr).toMatch(/nothing was run.*(bubblewrap|Linux).*container.*--no-sandbox/s);
  });
});
