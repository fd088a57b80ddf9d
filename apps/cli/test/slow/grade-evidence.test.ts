import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { whyNoSandbox } from "@games/judge";
import { unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { Stop } from "../../src/io/stop";
import { folder, games, path } from "../games";
import { isMissing } from "./built-cli";

const hasNoSandbox = process.env.GAMES_REQUIRE_TOOLS !== "1" && (await whyNoSandbox()) !== undefined;

const starter = (name) => readFileSync(path(`../../../packages/pacman/src/handout/starters/${name}`), "utf8");
const STARTER = { "solution.py": starter("solution.py") };
const RIGHT = "print(2 * int(input()))\n";
/** It passes one of the two checkpoints, and scores 47. */
const HALF = "print(2 + int(input()))\n";
const KATA = {
  "double/README.md": "Double a number.",
  "double/data/secret/2.in": "2\n",
  "double/data/secret/2.ans": "4\n",
  "double/data/secret/5.in": "5\n",
  "double/data/secret/5.ans": "10\n",
};

const sheet = (marks) =>
  [
    "Identifier,Full name,Grade,Maximum Grade",
    ...marks.map((mark, id) => `Participant ${id},Kim ${id},${mark},20`),
  ].join("\n");

/** A Moodle download with these students' files, an empty sheet, and a function that grades it. */
function classOf(students, ...always) {
  const files = students.flatMap((own, id) =>
    Object.entries(own).map(([name, text]) => [`class/Kim ${id}_${id}_assignsubmission_file/${name}`, text]),
  );
  const root = folder({ ...KATA, ...Object.fromEntries(files), "sheet.csv": sheet(students.map(() => "")) });
  const at = (word) => word.replace(/^\.\//, `${root}/`);
  return {
    root,
    read: (name) => readFileSync(join(root, name), "utf8"),
    grade: (line, io) => games(["grade", "./double", "./class", ...always, ...line.split(" ")].map(at), io),
  };
}

describe.skipIf(hasNoSandbox || ["python3", "cc", "ruby"].some((tool) => isMissing(tool)))(
  "a mark needs evidence",
  { timeout: 300_000 },
  () => {
    const drafts = Object.fromEntries([..."123456789"].map((digit) => [`v${digit}.js`, "(("]));
    const oldC = '#include <stdio.h>\nint main() { int n; scanf("%d", &n); printf("%d\\n", n + 2); }';

    it.each([
      [{ ...STARTER, "test.py": HALF }, 47],
      [{ ...STARTER, "PacmanTest/main.py": RIGHT }, 100],
      [{ "solution.ts": starter("solution.ts"), "solution.js": 'console.log(2 * require("fs").readFileSync(0))' }, 100],
      [
        {
          "bin/double.rb": 'require_relative "../lib/rules"; puts double(gets)',
          "lib/rules.rb": "def double(n) = 2 * n.to_i",
        },
        100,
      ],
      [{ "main.py": `import getpass; getpass.getuser()\n${RIGHT}` }, 100],
      [{ "main.py": RIGHT, "work.ipynb": "" }, 100],
      [{ "main.py": HALF, "work.ipynb": "" }, /main.py scores 47; also handed in work.ipynb \(cannot be run\)/],
      [{ ...STARTER, "work.tar.gz": "" }, /untouched starter; also handed in work.tar.gz/],
      [{ "old.c": oldC, "final.py": "input(); 1 / 0" }, /old.c scores 47; also handed in final.py \(gave no answer\)/],
      [
        { "v0.py": HALF, ...drafts, "vFinal.py": RIGHT },
        /v0.py scores 47; also handed in v1.js.*vFinal.py \(was not checked\)/,
      ],
      [STARTER, /solution.py is the untouched starter$/, 0],
      [{ "main.py": `import a_library\n${RIGHT}` }, /No module named 'a_library'/, 0],
      [{ "main.js": 'require("lodash")' }, /Cannot find module 'lodash'/, 0],
      [{ "main.c": `#include <windows.h>\n${oldC}` }, /does not compile: .*windows.h/, 0],
    ])("in submission %#", async (files, expected, withZero = null) => {
      const { status, stdout } = await classOf([files]).grade("--json --zero --timeout 30");
      const row =
        typeof expected === "number"
          ? { score: expected }
          : { score: withZero, error: expect.stringMatching(expected) };
      expect([status, JSON.parse(stdout)]).toMatchObject([0, row]);
    });
  },
);

describe.skipIf(isMissing("python3"))("the teacher's files", { timeout: 300_000 }, () => {
  const classOfThree = () =>
    classOf([{ "a.py": RIGHT }, { "a.py": HALF }, { "a.py": "(" }], "--no-sandbox", "--timeout", "30");
  const reportsIn = (root, name) =>
    Object.values(unzipSync(readFileSync(join(root, name)))).map((bytes) => String(Buffer.from(bytes)));

  it("keep the marks and reports of those who are not run", async () => {
    const { root, read, grade } = classOfThree();
    const outputs = "--csv ./marks.csv --reports ./feedback.zip --force";
    await grade(`--gradebook ./sheet.csv ${outputs} --only 1`);
    expect(read("marks.csv")).toBe(sheet(["", 9.4, ""]));

    const refused = await grade(`--gradebook ./sheet.csv ${outputs} --only 0`);
    expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining("has 9.4 for Kim 1") });
    expect(await grade(`${outputs} --only 0`)).toMatchObject({ status: 2 });

    const { stdout, stderr } = await grade(`--gradebook ./marks.csv ${outputs}`);
    expect([stdout, stderr]).toEqual([
      expect.not.stringContaining("Kim 1"),
      expect.stringContaining(": 1 submission."),
    ]);
    expect(read("marks.csv")).toBe(sheet([20, 9.4, ""]));
    expect(reportsIn(root, "feedback.zip")).toEqual([
      expect.stringMatching(/^Kim 1: 9.4 of 20\n1 of 2 checkpoints .*: 47\.\n.*\nThe mark is 47% of 20/),
      expect.stringMatching(/^Kim 0: 20 of 20\n/),
      expect.stringMatching(/^Kim 2: no mark/),
    ]);
  });

  it("have a number replaced only by --regrade, with a mark that was earned", async () => {
    const { root, read, grade } = classOfThree();
    writeFileSync(join(root, "sheet.csv"), sheet(["EX", 5, 17]));
    const { stdout } = await grade("--gradebook ./sheet.csv --csv ./marks.csv --regrade --zero");
    expect(read("marks.csv")).toBe(sheet(["EX", 9.4, 17]));
    expect(stdout).toContain("Marks that were changed\n  Kim 1 (1): from 5 to 9.4\n");
  });

  it("are not replaced by a run that stops early", async () => {
    const { root, read, grade } = classOfThree();
    writeFileSync(join(root, "marks.csv"), "mine");
    const controller = new AbortController();
    const written = {
      stderr: "",
      set stdout(_) {
        controller.abort(new Stop(130));
      },
    };
    const line = "--gradebook ./sheet.csv --csv ./marks.csv --reports ./feedback --force --json";
    const { status, stderr } = await grade(line, { signal: controller.signal, written });
    expect([status, stderr]).toEqual([130, expect.stringMatching(/Stopped after 1 of 3 .*\n.*marks\.partial\.csv/)]);
    expect([read("marks.csv"), read("marks.partial.csv")]).toEqual(["mine", sheet([20, "", ""])]);
    expect(readdirSync(root).filter((name) => name.startsWith("feedback"))).toEqual(["feedback.partial"]);
  });

  it("are whole although nobody reads the output", async () => {
    const { read, grade } = classOfThree();
    const written = {
      stderr: "",
      set stdout(_) {
        throw new Stop(0);
      },
    };
    await grade("--gradebook ./sheet.csv --csv ./marks.csv --json", { written });
    expect(read("marks.csv")).toBe(sheet([20, 9.4, ""]));
  });

  it("may include each student's own sources", async () => {
    const { root, grade } = classOf(
      [{ ...STARTER, "src/a.py": RIGHT, "data.json": "", "node_modules/x/x.js": "" }],
      "--no-sandbox",
    );
    await grade("--sources ./code");
    const written = readdirSync(join(root, "code"), { recursive: true });
    expect(written).toEqual(["Kim 0_0", join("Kim 0_0", "src"), join("Kim 0_0", "src", "a.py")]);
  });
});

it("grades one source file as a class of one, and prints its report", { timeout: 60_000 }, async () => {
  const root = folder({ ...KATA, "ada.js": 'console.log(2 + Number(require("fs").readFileSync(0)))', "bob.js": "" });
  const { stdout } = await games(["grade", join(root, "double"), join(root, "ada.js"), "--no-sandbox"]);
  expect(stdout).toMatch(/^Name .*\nada\.js +47 .*\n\nada\.js: 47 of 100\n.*Expected/s);
});
