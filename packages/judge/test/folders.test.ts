import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";

const SOURCES = fileURLToPath(new URL("../src", import.meta.url));
/** Imports point down this list. The folders of one row do not import each other. */
const ROWS = [["node", "browser"], ["languages"], ["hosts"], ["system"], ["setup"], ["report"], ["core"]];

const rowOf = (folder) => ROWS.findIndex((row) => row.includes(folder));
const nameOf = (path) => relative(SOURCES, path).replaceAll(sep, "/");

/** What each file imports: the judge's own files by their names from `src`, and packages as they are. */
const imports = new Map(
  readdirSync(SOURCES, { recursive: true })
    .filter((name) => /(?<!\.d)\.ts$/.test(name))
    .map((name) => {
      const file = join(SOURCES, name);
      const found = readFileSync(file, "utf8").matchAll(/(?:\bfrom |\bimport\(|\bnew URL\()"([^"?]+)/g);
      const targets = [...found].map(([, path]) => (path.startsWith(".") ? nameOf(join(dirname(file), path)) : path));
      return [nameOf(file).slice(0, -".ts".length), targets.map((target) => target.replace(/\.ts$/, ""))];
    }),
);

it("has only the folders of the list", () => {
  const folders = readdirSync(SOURCES, { withFileTypes: true }).filter((each) => each.isDirectory());
  expect(folders.map(({ name }) => name).sort()).toEqual(ROWS.flat().sort());
});

it("imports only down the list of folders", () => {
  const wrong = [...imports].flatMap(([file, targets]) => {
    const [folder] = file.split("/");
    const isWrong = (other) => other !== folder && rowOf(other) !== -1 && rowOf(other) <= rowOf(folder);
    const inFolders = targets.filter((target) => file.includes("/") && target.includes("/"));
    return inFolders.filter((target) => isWrong(target.split("/")[0])).map((target) => `${file} imports ${target}`);
  });
  expect(wrong).toEqual([]);
});

it("lets no language's folder import another's", () => {
  const languageOf = (name) => /^languages\/(\w+)\//.exec(name)?.[1];
  const wrong = [...imports].filter(
    ([file, targets]) =>
      languageOf(file) && targets.some((target) => ![undefined, languageOf(file)].includes(languageOf(target))),
  );
  expect(wrong).toEqual([]);
});

it("keeps Node.js out of all that the page and the portable entries reach", () => {
  const reached = new Set(["core", "languages", ...[...imports.keys()].filter((name) => name.startsWith("browser/"))]);
  for (const file of reached) for (const target of imports.get(file) ?? []) reached.add(target);
  expect(reached).toContain("languages/python/page/load");
  expect([...reached].filter((name) => /^(node:|node\/|system\/)/.test(name))).toEqual([]);
});
