import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "@games/tooling/libraries";
import { describe, expect, it } from "vitest";
import { blocks, manifest, scratch, sh } from "../outside";

const PAGES = [
  "README.md",
  "CONTRIBUTING.md",
  "apps/cli/README.md",
  "packages/judge/README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

/** Each tool, and how to tell that a command needs it. */
const TOOLS = {
  python3: /python|\.py\b/,
  javac: /\bjava\b/,
  "g++": /\bcpp\b|\.cc?\b|--language c\b/,
  bwrap: /games grade|marks\.csv/,
};
const isRequired = process.env.GAMES_REQUIRE_TOOLS === "1";
const missingTools = Object.keys(TOOLS).filter((tool) => !isRequired && spawnSync(tool, ["--version"]).status !== 0);

/** A folder that looks like the clone to a page's commands, and takes whatever they write. */
function pretendClone() {
  const clone = scratch();
  cpSync(join(ROOT, "examples"), join(clone, "examples"), { recursive: true });
  mkdirSync(join(clone, "bin"));
  for (const link of ["games", "bin/games"]) symlinkSync(join(ROOT, "apps/cli/dist/games.cjs"), join(clone, link));
  return clone;
}

const trimLines = (text) => text.replace(/ +$/gm, "").trim();

/** Progress shows only on a slow machine, and the slowest case's time differs from run to run. */
const withoutTimings = (text) =>
  text.replace(/^(Case \d+ |A case fails; ).*\n/gm, "").replace(/(slowest.*?)[\d.,]+ m?s\b/gi, "$1TIME");

/** The exit status that the comment at the end of a line promises. */
const PROMISE = / +# (?:fails|exit status (\d+)).*$/gm;
const promisedStatus = (line) => Number([...line.matchAll(PROMISE)].map(([, status = 1]) => status)[0] ?? 0);

/** Makes each line with such a comment succeed only if it exits so. */
const expectingFailures = (script) =>
  script.replace(PROMISE, (comment) => ` && exit 99 || test $? -eq ${promisedStatus(comment)}`);

// CONTRIBUTING.md describes the kinds of block.
describe.each(PAGES)("%s", { timeout: 300_000 }, (page) => {
  const file = join(ROOT, page);
  const clone = pretendClone();
  // The prefix keeps a page's `npm install --global` inside the folder.
  const run = (script) => sh(script, clone, { PATH: `${clone}/bin:${process.env.PATH}`, npm_config_prefix: clone });
  const itRuns = (title, script, check) =>
    it(title, ({ skip }) => {
      const missing = missingTools.find((tool) => TOOLS[tool].test(script));
      skip(missing !== undefined, `${missing} is not installed`);
      check();
    });

  for (const { info, body } of blocks(file)) {
    const [, name] = / file=(\S+)/.exec(info) ?? [];
    if (name) {
      it(`gives ${name} to a command`, () => {
        mkdirSync(dirname(join(clone, name)), { recursive: true });
        writeFileSync(join(clone, name), body);
        const commands = blocks(file).filter((block) => /^(sh|console)\b/.test(block.info));
        expect(commands.map((block) => block.body).join("")).toContain(name.split("/")[0]);
      });
    } else if (info === "sh") {
      itRuns(`runs ${body.split("\n")[0]}`, body, () => expect(() => run(expectingFailures(body))).not.toThrow());
    } else if (info === "console") {
      for (const [command, output] of body
        .split(/^\$ /m)
        .slice(1)
        .map((session) => session.split(/\n(.*)/s))) {
        itRuns(`shows the real output of ${command}`, command, () => {
          // As in a user's shell, a pipe has the status of its last command.
          const session = run(`set +e +o pipefail; { ${command}\n} 2>&1; printf '\\0%s' $?`);
          const [printed, status] = session.split("\0");
          expect(trimLines(withoutTimings(printed))).toBe(trimLines(withoutTimings(output)));
          expect(Number(status), "the exit status, which CONTRIBUTING.md says how to give").toBe(
            promisedStatus(command),
          );
        });
      }
    }
  }

  it("names only npm scripts that exist", () => {
    const named = [...readFileSync(file, "utf8").matchAll(/npm run ([\w:-]+)/g)].map(([, script]) => script);
    expect(named.filter((script) => !(script in manifest(ROOT).scripts))).toEqual([]);
  });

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
