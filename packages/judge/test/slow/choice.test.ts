import { basename } from "node:path";
import { describe, it } from "vitest";
import { check } from "../../src";
import { echo, root, useScratch, write } from "../scratch";

useScratch();

const RIGHT = 'process.stdout.write(require("fs").readFileSync(0))';
const NEARLY = 'process.stdout.write(require("fs").readFileSync(0, "utf8").replace("b", "x"))';
const STARTER = `${NEARLY} // TODO`;
const CRASH = 'require("fs").readFileSync(0); require("lodash")';

async function checkFolder(files) {
  write(files);
  const isStarter = (text) => text === STARTER;
  const options = { cases: ["a\n", "b\n"], timeout: 30_000, hosts: false };
  const report = await check(echo, { source: "my kata", cwd: root, isStarter }, options);
  const names = (paths) => paths.map((path) => basename(path));
  const rivals = (wanted) => names(report.rivals.filter(({ kind }) => kind === wanted).map(({ program }) => program));
  return {
    ...report,
    program: basename(report.program),
    others: names(report.otherPrograms),
    silent: rivals("silent"),
    unjudged: rivals("unjudged"),
  };
}

describe("of a folder's programs", { timeout: 120_000 }, () => {
  it("the best is reported, and all the others are named", async ({ expect }) => {
    const report = await checkFolder({ "main.js": NEARLY, "new.js": RIGHT, "hello.js": "console.log(1)" });
    expect(report).toMatchObject({ passed: true, program: "new.js", others: ["main.js", "hello.js"] });
    expect(report.setup.join(" ")).toMatch(/is new\.js.*main\.js .*not checked.*hello\.js .*no answer/);
  });

  it("one that never answers, or cannot be run, is told from a module and a test", async ({ expect }) => {
    const files = { "old.js": `require("./rules"); ${NEARLY}`, "rules.js": "", "old.test.js": 'require("./old")' };
    expect(await checkFolder({ ...files, "final.js": CRASH, "work.ipynb": "" })).toMatchObject({
      program: "old.js",
      others: ["final.js", "old.test.js", "work.ipynb"],
      silent: ["final.js"],
      unjudged: ["work.ipynb"],
    });
  });

  it("a test is reported only if it passes", async ({ expect }) => {
    expect(await checkFolder({ "mine.js": "((", "test.js": NEARLY })).toMatchObject({ program: "mine.js" });
    expect(await checkFolder({ "test.js": RIGHT })).toMatchObject({ program: "test.js", passed: true });
  });

  it("the starter is run if there is nothing else, and the report says so", async ({ expect }) => {
    expect(await checkFolder({ "solution.js": STARTER })).toMatchObject({ isStarter: true, others: [] });
  });

  it("those past the tenth are named too", async ({ expect }) => {
    const files = Object.fromEntries([..."abcdefghijk"].map((name) => [`${name}.js`, "(("]));
    expect(await checkFolder(files)).toMatchObject({ program: "a.js", unjudged: ["k.js"] });
  });
});
