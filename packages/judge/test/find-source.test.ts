import { dirname, join, relative } from "node:path";
import { describe, expect, it } from "vitest";
import { findSource } from "../src";
import { root, write } from "./scratch";

const folder = () => join(root, "my kata");
const names = (paths) => paths.map((path) => relative(folder(), path).replaceAll("\\", "/"));
const refusal = (source) => {
  try {
    return findSource(source);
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
    expect(names(findSource({ source }).files)).toEqual(["main.py", "rules/food.py", "other.py"]);
    expect(findSource({ source, standalone: true }).files).toEqual([source]);
  });

  it("are only those that it names, directly or not, in a crowded folder", () => {
    const crowd = Object.fromEntries(Array.from({ length: 201 }, (_, index) => [`download${index}.js`, ""]));
    const source = write({
      "main.js": 'require("./my-rules")',
      "my-rules.js": 'require("./food")',
      "food.js": "",
      ...crowd,
    });
    expect(names(findSource({ source }).files)).toEqual(["main.js", "my-rules.js", "food.js"]);
  });

  it("are not looked for above it because of a data file's path", () => {
    const source = write({ "ada/main.py": 'open("../Kata.txt")', "Kata.txt": "", "bob.py": "" });
    expect(findSource({ source }).files).toEqual([source]);
  });
});

describe("a folder's entry point", () => {
  it.each([
    ["the only file", { "a/b/kata.ts": "", "__MACOSX/kata.ts": "", "node_modules/x/index.js": "", "README.md": "" }],
    ["the file with main", { "Play.java": "void main(String[] a) {}", "Main.java": "// void main() {}" }],
    ["the file that nothing imports", { "play.py": "import main", "main.py": "input()" }],
    ["not a test or a setting", { "kata.js": "", "kata.test.js": 'require("./kata")', "vite.config.js": "" }],
    ["not a compiled file", { "kata.ts": "", "kata.js": "", "dist/main.js": "" }],
    ["the file with the usual name", { "main.c": "int main() {}", "old.c": "int main() {}" }],
    ["the file that reads input", { "kata.py": "input()", "notes.py": "" }],
  ])("is %s", (_, files) => {
    const entry = write(files);
    expect(findSource({ source: folder() }).entry).toBe(entry);
  });

  it("is not guessed, unless a language is given", () => {
    const entry = write({ "ada.py": "", "bob.js": "" });
    expect(refusal({ source: folder() })).toMatch(/^no-entry-point: .*ada\.py, bob\.js/);
    expect(findSource({ source: folder(), language: "python" }).entry).toBe(entry);
  });
});

it("refuses what is missing, empty, too large or in another language", () => {
  const source = write({ "main.rb": "" });
  expect(refusal({ source })).toMatch(/^unknown-language: .*-- COMMAND/);
  expect(refusal({ source: dirname(source) })).toMatch(/^no-source: .*-- COMMAND/);
  expect(refusal({ source: "absent.py", cwd: root })).toMatch(/^no-source: absent\.py: no such file/);
  expect(refusal({ source: write({ "big.py": Buffer.alloc(10e6 + 1) }) })).toMatch(/^too-large: .*10 MB/);
});
