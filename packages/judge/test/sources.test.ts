import { symlinkSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { describe, expect, it } from "vitest";
import { findEntries } from "../src/node/sources/entries";
import { readProject, sourceFiles } from "../src/node/sources/project";
import { root, useScratch, write } from "./scratch";

useScratch();

const folder = () => join(root, "my kata");
const names = (paths) => paths.map((path) => relative(folder(), path).replaceAll("\\", "/"));
const refusal = (source) => {
  try {
    return sourceFiles(source);
  } catch ({ code, message, hint }) {
    return `${code}: ${message} ${hint}`;
  }
};

describe("a file's neighbours", () => {
  it("are only of its language, and in subfolders that it names", () => {
    const source = write({
      "main.py": "import rules.food",
      "other.py": "import unrelated",
      "film.mp4": "",
      "other.js": "",
      "._main.py": "",
      "rules/food.py": "",
      "unrelated/big.py": "",
    });
    expect(names(sourceFiles({ source }))).toEqual(["main.py", "rules/food.py", "other.py"]);
  });

  it("are only those that it names, directly or not, in a crowded folder", () => {
    const crowd = Object.fromEntries(Array.from({ length: 201 }, (_, index) => [`download${index}.js`, ""]));
    const source = write({
      "main.js": 'require("./my-rules")',
      "my-rules.js": 'require("./food")',
      "food.js": "",
      ...crowd,
    });
    expect(names(sourceFiles({ source }))).toEqual(["main.js", "my-rules.js", "food.js"]);
  });

  it("are not looked for above it because of a data file's path", () => {
    const source = write({ "ada/main.py": 'open("../Kata.txt")', "Kata.txt": "", "bob.py": "" });
    expect(sourceFiles({ source })).toEqual([source]);
  });
});

describe("a folder's likely entries", { timeout: 60_000 }, () => {
  const likely = (more) =>
    findEntries(readProject({ source: folder(), ...more }), (text) => text === "starter").likely.map(({ label }) =>
      label.replaceAll("\\", "/"),
    );

  it.each([
    [
      ["a/kata.ts"],
      { "a/kata.ts": "", "__MACOSX/b.ts": "", "node_modules/x/index.js": "", ".games/c.js": "", "obj/d.cs": "Run();" },
    ],
    [["Play.java"], { "Play.java": "void main(String[] a) {}", "Main.java": "// void main() {}" }],
    [["play.py"], { "play.py": "import main", "main.py": "# taken from play" }],
    [["kata.js"], { "kata.js": "", "kata.test.js": 'require("./kata")', "vite.config.js": "" }],
    [["kata.ts"], { "kata.ts": "", "kata.js": "", "dist/main.js": "" }],
    [["main.c", "ada.rb"], { "ada.rb": "", "main.c": "int main() {}", "rules.c": "int score() {}" }],
    [["test.py"], { "test.py": "" }],
    [["bin/kata.rb"], { "bin/kata.rb": 'require_relative "../lib/rules"', "lib/rules.rb": "" }],
    [["bin/kata/Main.java"], { "bin/kata/Main.java": "void main() {}", "target/made/A.java": "void main() {}" }],
    [["a (2).js", "a.js"], { "a.js": 'require("fs").readFileSync(process.argv[2])', "a (2).js": "" }],
    [["a.py", "b.py"], { "a.py": "import b", "b.py": "import a" }],
    [["test.py"], { "solution.py": "starter", "test.py": "" }],
    [["PacmanTest/main.py"], { "solution.py": "starter", "PacmanTest/main.py": "" }],
    [["solution.js"], { "solution.ts": "starter", "solution.js": "" }],
    [["solution.py"], { "solution.py": "starter", "test.py": "import solution", "__init__.py": "" }],
    [
      ["a.cs (class N.A)", "a.cs (class N.B.C)", "b.cs"],
      {
        "a.cs":
          "using System; namespace N { class A { static void Main() {} } class B { struct C { static async Task<int> Main() {} } } }",
        "b.cs": "using System;\n#nullable enable\nusing var input = Console.In; class D {}",
        "c.cs": '[assembly: Title("x")]\n[Serializable] public sealed class E { string text = "static void Main()"; }',
      },
    ],
  ])("are %j", (expected, files) => {
    write(files);
    expect(likely()).toEqual(expected);
  });

  it("are of one language, if that is given", () => {
    write({ "ada.py": "", "bob.js": "" });
    expect(likely({ language: "python" })).toEqual(["ada.py"]);
  });

  it.each(["x", "\\n", '\\"', "\\\\", "' ", "/*", "a.txt"])("are found beside a string of 9 MB of %j", (piece) => {
    const long = `"${piece.repeat(9e6 / piece.length)}"`;
    write({
      "a.c": `char *text = ${long};\nint main() {}`,
      "b.cs": `class B { string a = ${long}; static void Main() {} }`,
    });
    expect(likely()).toEqual(["a.c", "b.cs"]);
  });
});

it.skipIf(process.platform === "win32")("gives a confined submission nothing from outside its folder", () => {
  const source = write({ "ada/main.js": 'require("../bob/main.js")', "bob/main.js": "", "marks.csv": "" });
  symlinkSync(join(folder(), "marks.csv"), join(folder(), "ada/link.csv"));
  symlinkSync(join(folder(), "bob/main.js"), join(folder(), "ada/link.js"));
  const copied = (given) => names([...readProject(given).contents.keys()]).sort();
  expect(copied({ source })).toEqual(["ada/link.csv", "ada/link.js", "ada/main.js", "bob/main.js"]);
  expect(copied({ source, sandbox: true })).toEqual(["ada/main.js"]);
  expect(copied({ source: dirname(source), sandbox: true })).toEqual(["ada/main.js"]);
});

it("refuses what is missing, empty, too large or in another language", () => {
  const source = write({ "main.php": "" });
  expect(refusal({ source })).toMatch(/^unknown-language: .*-- COMMAND/);
  expect(refusal({ source: dirname(source) })).toMatch(/^no-source: .*-- COMMAND/);
  expect(refusal({ source: "absent.py", cwd: root })).toMatch(/^no-source: absent\.py: no such file/);
  expect(refusal({ source: write({ "big.py": Buffer.alloc(10e6 + 1) }) })).toMatch(/^too-large: .*10 MB/);
});
