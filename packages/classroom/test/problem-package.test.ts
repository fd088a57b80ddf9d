import { mkdirSync, mkdtempSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, sep } from "node:path";
import { kata as hoverboards } from "@games/hoverboards/check";
import * as hoverboardsHandout from "@games/hoverboards/handout";
import { kata as pacman } from "@games/pacman/check";
import * as pacmanHandout from "@games/pacman/handout";
import { kata as platform } from "@games/platform/check";
import * as platformHandout from "@games/platform/handout";
import { describe, expect, it, onTestFinished } from "vitest";
import { packageFiles } from "../src/export/package-files";
import { compareOutput, parseFlags } from "../src/problem/default-validator";
import { packageKata, packageTerms } from "../src/problem/package-kata";
import { readPackage } from "../src/problem/read-package";
import { readStatement } from "../src/problem/statement";

const ONE_CASE = { "data/secret/1.in": "1\n", "data/secret/1.ans": "one\n" };
const hasLinks = process.platform !== "win32";

/** A folder called `tennis`. A file whose content is `{ linkTo }` is a symbolic link. */
function write(files) {
  const parent = mkdtempSync(join(tmpdir(), "games-test-"));
  onTestFinished(() => rmSync(parent, { recursive: true }));
  const root = join(parent, "tennis");
  mkdirSync(root);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    if (content.linkTo) symlinkSync(content.linkTo, join(root, name));
    else writeFileSync(join(root, name), content);
  }
  return root;
}

const read = (files) => readPackage(write(files));

/** The error's text, with the package's path as `tennis`. */
function refusal(root) {
  try {
    readPackage(root, ["hoverboards"]);
  } catch (error) {
    return error.message.replaceAll(root, "tennis").replaceAll(sep, "/");
  }
  return "no error";
}

describe("the default validator", () => {
  it.each([
    ["", "a b\n", " A\n\n\tB", true],
    ["", "a b\n", "ab\n", false],
    ["", "a\n", "a b\n", false],
    ["", "a b\n", "a\n", false],
    ["", "", " \n", true],
    ["", "é\n", "É\n", false],
    ["", "a b\n", "a\u00a0b\n", false],
    ["", "1.0\n", "1\n", false],
    ["case_sensitive", "Yes\n", "yes\n", false],
    ["space_change_sensitive", "a b\n", "A b\r\n", true],
    ["space_change_sensitive", "a b\n", "a b", false],
    ["space_change_sensitive", "a b\n", "a  b\n", false],
    ["float_tolerance 0", "1.0 x\n", "+1e0 X\n", true],
    ["float_tolerance 0.5", "0\n", "zero\n", false],
    ["float_tolerance 0.5", "inf\n", "1e999\n", false],
    ["float_absolute_tolerance 0.5", "100\n", "100.5\n", true],
    ["float_absolute_tolerance 0.5", "100\n", "101\n", false],
    ["float_relative_tolerance 0.5", "-100\n", "-150\n", true],
    ["float_relative_tolerance 0.5", "0\n", "0.1\n", false],
    ["float_relative_tolerance 0.5 float_absolute_tolerance 0.2", "0 100\n", "0.1 140\n", true],
  ])("with %j compares %j and %j", (flags, answer, output, isRight) => {
    expect(compareOutput(answer, output, parseFlags(flags.match(/\S+/g) ?? [])) === undefined).toBe(isRight);
  });

  it("says which word differs, and where it is in the output", () => {
    expect(compareOutput("a b c\n", "a\nb x\n", {})).toMatchObject({
      at: { line: 2, column: 3 },
      notes: ['Line 2 of the output has "x" where the answer has "c".'],
    });
  });
});

describe("a package", () => {
  it("needs only cases: each is a checkpoint, and its folder is its topic", () => {
    const files = { "README.md": "# Tennis score\n", "data/sample/1.in": "", "data/sample/1.ans": "love\n" };
    for (const name of ["10", "2"]) {
      Object.assign(files, { [`data/secret/deuce/${name}.in`]: name, [`data/secret/deuce/${name}.ans`]: "deuce" });
    }
    const kata = packageKata(read({ ...files, "data/secret/deuce/2.desc": "Forty all.\n" }));
    expect(kata.title).toBe("Tennis score");
    expect(kata.checkpoints).toMatchObject([
      { id: "sample/1", topic: "sample", cases: [""] },
      { id: "secret/deuce/2", topic: "deuce", cases: ["2\n"], hint: "Forty all." },
      { id: "secret/deuce/10", topic: "deuce", cases: ["10\n"] },
    ]);
    expect(kata.cases("10\r\n")).toEqual(["10\n"]);
    expect(() => kata.cases("11\n")).toThrow("answer is not known");
  });

  it.each([
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["a byte-order mark", (text) => `\ufeff${text}`],
    ["UTF-16", (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le")],
    ["no final line end", (text) => text.trimEnd()],
  ])("is the same when it is saved with %s", (_, save) => {
    const files = {
      "problem.yaml": "name: Café\nvalidator_flags: space_change_sensitive\n",
      "domjudge-problem.ini": "name = x\ntimelimit = '2.5'\n",
      "data/secret/1.in": "é\n2\n",
      "data/secret/1.ans": "a\nb\n",
      "data/secret/1.hint": "One.\nTwo.\n",
    };
    const saved = Object.fromEntries(Object.entries(files).map(([name, text]) => [name, save(text)]));
    expect(read(saved)).toEqual(read(files));
    expect(read(saved)).toMatchObject({ title: "Café", limits: { seconds: 2.5 } });
  });

  it("adds the flags of the nearest group, or of the case, to those of problem.yaml", () => {
    const files = {
      "problem.yaml": "validator_flags: case_sensitive",
      "data/testdata.yaml": "output_validator_flags: float_tolerance 1",
      "data/secret/b/test_group.yaml": "output_validator_args: [float_absolute_tolerance, 2]",
      "data/secret/b/own.yaml": "output_validator_args: []\nhint: Exactly.",
    };
    for (const name of ["a/1", "b/deep/1", "b/own"]) {
      Object.assign(files, { [`data/secret/${name}.in`]: "same", [`data/secret/${name}.ans`]: "5" });
    }
    const problem = read(files);
    expect(problem.cases.map(({ comparison, hint }) => ({ ...comparison, hint }))).toEqual([
      { caseSensitive: true, absoluteTolerance: 1, relativeTolerance: 1 },
      { caseSensitive: true, absoluteTolerance: 2 },
      { caseSensitive: true, hint: "Exactly." },
    ]);
    const kata = packageKata(problem);
    expect(kata.checkpoints.map(({ part }) => !kata.compare("same\n", "9", { part }))).toEqual([true, false, false]);
  });

  it("has its own limits, but the user's time-out wins", () => {
    const problem = read({ ...ONE_CASE, "problem.yaml": "type: [scoring]\nlimits: {time_limit: 1.5, output: 1}" });
    expect(packageTerms(problem, undefined)).toMatchObject({
      options: { timeout: 1500, outputBytes: 2 ** 20 },
      notes: [expect.stringContaining("1.5 seconds"), expect.stringContaining("own scoring is not used")],
    });
    expect(packageTerms(problem, 9000)).toMatchObject({ options: { timeout: 9000 }, notes: { length: 1 } });
  });

  it.runIf(hasLinks)("follows a link inside it, and the file that Git on Windows makes of one", () => {
    const links = { "data/sample/1.in": { linkTo: "../secret/1.in" }, "data/sample/1.ans": "../secret/1.ans" };
    expect(read({ ...ONE_CASE, ...links }).cases[0]).toMatchObject({ name: "sample/1", input: "1\n", answer: "one\n" });
  });

  it("hands out its statement, the pictures that it names and its attachments, and no solution or notes", () => {
    const names = ["problem.sv.md", "court.png", "solution.tex", "proof.png"].map(
      (name) => `problem_statement/${name}`,
    );
    const files = Object.fromEntries([...names, "README.md", "attachments/tool.py"].map((name) => [name, "x"]));
    const statement = readStatement(
      write({ ...files, "problem_statement/problem.en.tex": "\\includegraphics{court}" }),
    );
    expect(statement.file).toBe("problem.en.tex");
    expect([...statement.files.keys()]).toEqual([
      "problem.en.tex",
      "court.png",
      "problem.sv.md",
      "attachments/tool.py",
    ]);
  });
});

describe("a faulty package is refused, with the file's name", () => {
  it.each([
    [{ "data/secret/2.in": "2" }, "/data/secret/2.in: this case has no 2.ans"],
    [{ "data/secret/2.ans": "2" }, "/data/secret/2.ans: this case has no 2.in"],
    [{ "data/secret/2.in.txt": "2" }, "/data/secret/2.in.txt: a case's name must not end in .txt"],
    [{ "data/samples/2.in": "2" }, "/data/samples: cases must be in data/sample or data/secret"],
    [{ "data/sample/1.in": "1", "data/sample/1.ans": "two" }, "/data/secret/1.ans: data/sample/1 has the same input"],
    [{ "data/secret/1.ans": Buffer.from("caf\xe9", "latin1") }, "/data/secret/1.ans:1:4: the bytes here are not"],
    [{ "problem.yaml": "name: x\nsource: a: b\n" }, "/problem.yaml:2:9: this is not valid YAML"],
    [{ "problem.yaml": "name: *x" }, "/problem.yaml:1:1: this is not valid YAML"],
    [{ "problem.yaml": "Tennis" }, "/problem.yaml:1:1: this file must hold keys"],
    [{ "problem.yaml": "validator_flags: case_sensitiv" }, '/problem.yaml:1:18: "case_sensitiv" is not a flag'],
    [{ "problem.yaml": "validator_flags: float_tolerance" }, "/problem.yaml:1:18: float_tolerance needs a number"],
    [{ "problem.yaml": "limits:\n  memory: 1 GB" }, "/problem.yaml:2:11: limits.memory must be a number of MiB"],
    [{ "problem.yaml": "problem_format_version: 2031-01" }, '/problem.yaml:1:25: the format "2031-01" is unknown'],
    [{ "problem.yaml": "type: pass-fail multi-pass" }, "/problem.yaml:1:7: multi-pass problems cannot be run"],
    [{ "problem.yaml": "type: [submit-answer]" }, "/problem.yaml:1:7: submit-answer problems cannot be run"],
    [{ "problem.yaml": "validation: custom interactive" }, "/problem.yaml:1:13: interactive problems cannot be run"],
    [{ "problem.yaml": "validation: custom" }, "/problem.yaml:1:13: this problem has an output validator"],
    [{ "output_validator/check.py": "x" }, "/output_validator: this problem has an output validator"],
    [{ "include/c/main.c": "x" }, "/include: this problem adds code"],
    [{ "data/secret/1.yaml": "args: [-v]" }, "/data/secret/1.yaml:1:7: a case with arguments"],
    [{ "data/secret/1.files/a.txt": "x" }, "/data/secret/1.files: a case with files"],
    [
      { "problem.yaml": "validator_flag: case_sensitive" },
      '/problem.yaml:1:17: the key "validator_flag" has no effect',
    ],
    [{ "problem.yaml": "time_limit: 2" }, '/problem.yaml:1:13: the key "time_limit" has no effect'],
    [{ "problem.yaml": "output_validator_args: [a]" }, '/problem.yaml:1:24: the key "output_validator_args" has no'],
    [{ "data/testdata.yaml": "validator_flags: a" }, '/data/testdata.yaml:1:18: the key "validator_flags" has no'],
    [{ "problem.yml": "name: x" }, "/problem.yml: this file is not read"],
    [{ ".timelimit": "two" }, '/.timelimit: the time limit cannot be "two"'],
  ])("%j", (files, start) => {
    expect(refusal(write({ ...ONE_CASE, ...files }))).toContain(`tennis${start}`);
  });

  it.runIf(hasLinks).each([
    [{ "../other.ans": "x", "data/secret/1.ans": { linkTo: "../../../other.ans" } }, "1.ans: this link leads out"],
    [{ "data/secret/1.ans": { linkTo: "gone" } }, "1.ans: this link leads nowhere"],
    [{ "data/secret/again": { linkTo: "." } }, "again: this link leads in a circle"],
  ])("%j", (files, message) => {
    expect(refusal(write({ ...ONE_CASE, ...files }))).toContain(message);
  });

  it("with no cases, or with a file past the limit", () => {
    expect(refusal(write({ "README.md": "x" }))).toMatch(/^tennis: this folder has no cases/);
    const root = write(ONE_CASE);
    truncateSync(join(root, "data/secret/1.in"), 128 * 2 ** 20 + 1);
    expect(refusal(root)).toMatch(/^tennis\/data\/secret\/1\.in: the file is over the limit of 128 MiB/);
  });
});

describe("our own packages", () => {
  const exported = (materials, kata) => packageFiles({ ...materials, kata, engine: "" }, 7);

  it.each([
    ["Platform", platformHandout, platform()],
    ["Pac-Man", pacmanHandout, pacman()],
  ])("are read back: %s", (title, materials, kata) => {
    const files = exported(materials, kata);
    const problem = read(Object.fromEntries(files));
    expect(problem).toMatchObject({ title, limits: { seconds: 5 } });
    expect(problem.cases.length).toBe([...files.keys()].filter((path) => path.endsWith(".in")).length);
    for (const { input, answer } of problem.cases) expect(answer).toBe(kata.answer(input));
  });

  it("point to the game where they have a validator", () => {
    const files = Object.fromEntries(exported(hoverboardsHandout, hoverboards()));
    expect(refusal(write(files))).toContain("give hoverboards as the game");
  });
});
