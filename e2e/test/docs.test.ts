import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { blocks, ROOT, scratch, sh } from "../outside";

const PAGES = [
  "README.md",
  "CONTRIBUTING.md",
  "apps/cli/README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

// A folder that looks like the clone to the docs' commands, and takes whatever they write.
const clone = scratch();
cpSync(join(ROOT, "examples"), join(clone, "examples"), { recursive: true });
mkdirSync(join(clone, "bin"));
for (const link of ["games", "bin/games"]) symlinkSync(join(ROOT, "apps/cli/dist/games.cjs"), join(clone, link));

const trimLines = (text) => text.replace(/ +$/gm, "").trim();

describe.skipIf(process.platform === "win32").each(PAGES)("%s", (page) => {
  const file = join(ROOT, page);
  const sessions = blocks(file, "console").flatMap((block) => block.split(/^\$ /m).slice(1));

  it.each(sessions.map((session) => session.split(/\n(.*)/s)))(
    "shows the real output of %s",
    { timeout: 120_000 },
    (command, output) => {
      const printed = sh(`{ ${command}; } 2>&1 || true`, clone, { PATH: `${clone}/bin:${process.env.PATH}` });
      // Progress shows only on a slow machine.
      expect(trimLines(printed.replace(/^Case \d+ .*\n/gm, ""))).toBe(trimLines(output));
    },
  );

  it("links only to files that exist", () => {
    const links = [...readFileSync(file, "utf8").matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link]) => link);
    expect(links.filter((link) => !existsSync(join(dirname(file), link)))).toEqual([]);
  });
});

it("the README lists every page under docs/", () => {
  const readme = readFileSync(join(ROOT, "README.md"), "utf8");
  expect(PAGES.filter((page) => page.startsWith("docs/") && !readme.includes(`(${page})`))).toEqual([]);
});

it.each([1, 2])("examples/ has the statement's example %i as the judge sends it", async (number) => {
  const { kata } = await import("@games/hoverboards/check");
  expect(readFileSync(join(ROOT, `examples/hoverboards-statement-${number}.txt`), "utf8")).toBe(
    kata().examples[number - 1],
  );
});
