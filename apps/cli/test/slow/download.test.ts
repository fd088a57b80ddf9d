import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { whyNoSandbox } from "@games/judge";
import { unzipSync, zipSync } from "fflate";
import { describe, expect, it, onTestFinished } from "vitest";
import { folder, games, solutionText } from "../games";
import { builtGames, isMissing } from "./built-cli";

const hasNoSandbox = process.env.GAMES_REQUIRE_TOOLS !== "1" && (await whyNoSandbox()) !== undefined;

const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])));
const [PYTHON, C] = [solutionText("pacman.py"), solutionText("pacman.c")];
const [TABLE, PROGRAM] = PYTHON.split("\n\n");

/** Each student's files, the one that is run, and the mark out of 20. */
const CLASS = [
  [{ "solution.py.txt": PYTHON }, "solution.py", "20"],
  [{ "main.py": `from rules import FOOD\n${PROGRAM}`, "rules.py": TABLE }, "main.py", "20"],
  [{ "solution (1).c": C, "report.pdf": "%PDF" }, "solution (1).c", "20"],
  [{ "all.zip": zip({ "inner.zip": zip({ "a.c": C }), "__MACOSX/._a.c": "" }) }, "a.c", "20"],
  [{ "répo.zip": zip({ "mine.c": C, ".games/games.cjs": "", ".git/HEAD": "", "README.md": "" }) }, "mine.c", "20"],
  [{ "broken.c": "int main( {" }, "broken.c", ""],
  [{ "damaged.zip": "PK" }, undefined, ""],
  [{ "essay.pdf": "%PDF" }, undefined, ""],
  // These add only languages, so one system has them.
  [{ "pacman.cpp": solutionText("pacman.cpp") }, "pacman.cpp", "20"],
  [{ "work.zip": zip({ "work/src/kata/pacman/Main.java": solutionText("pacman.java") }) }, "Main.java", "20"],
  [{ "solution.js": solutionText("pacman-dev-stdin.cjs") }, "solution.js", "20"],
  [{ "solution.ts": solutionText("pacman.ts") }, "solution.ts", "20"],
].map(([files, program, mark], index) => ({
  files,
  program,
  mark,
  id: String(101 + index),
  letter: "abcdefghijkl"[index],
}));

const SYSTEMS = {
  Moodle: {
    students: CLASS,
    name: ({ letter }) => `Zoë ${letter}`,
    file: ({ letter, id }, name) => `Zoë ${letter}_${id}_assignsubmission_file/${name}`,
    text: "Zoë a_101_assignsubmission_onlinetext/onlinetext.html",
    feedback: "Zoë a_101_assignsubmission_file/feedback.txt",
    options: [],
    header: '\ufeffIdentifier,"Full name",Grade,"Maximum Grade","Last modified (grade)"\n',
    row: ({ letter, id }, mark) => `"Participant ${id}","Zoë ${letter}",${mark},20.00,-\n`,
  },
  Canvas: {
    students: CLASS.slice(0, 8),
    name: ({ letter }) => `${letter}zoe`,
    file: ({ letter, id }, name, index) => `${letter}zoe_${id}_${id}${index}_${name.replace("rules", "rules-1")}`,
    text: "azoe_101_text.html",
    feedback: "azoe_101_1010_feedback.txt",
    options: ["--column", "Pac-Man"],
    header: "Student;ID;Section;Pac-Man (7)\r\n    Points Possible;;;20,00\r\n",
    row: ({ letter, id }, mark) => `${letter}, Zoë;${id};A;${mark}\r\n`,
  },
};

describe.skipIf(hasNoSandbox || ["python3", "g++", "javac"].some((tool) => isMissing(tool)))(
  "a download",
  { timeout: 600_000 },
  () => {
    it.each(Object.entries(SYSTEMS))(
      "from %s goes back as a filled sheet and feedback",
      (_, { students, ...system }) => {
        const files = students.flatMap((student) =>
          Object.entries(student.files).map(([name, content], index) => [system.file(student, name, index), content]),
        );
        const absent = system.row({ letter: "z", id: "999" }, "");
        const sheet = (markOf) =>
          system.header + students.map((each) => system.row(each, markOf(each))).join("") + absent;
        const root = folder({
          "class.zip": zip({ ...Object.fromEntries(files), [system.text]: "<p>Here it is</p>" }),
          "sheet.csv": sheet(() => ""),
        });
        const outputs = [
          "--gradebook",
          "sheet.csv",
          ...system.options,
          "--csv",
          "marks.csv",
          "--reports",
          "feedback.zip",
        ];
        const { status, stdout, stderr } = builtGames(root, [
          "grade",
          "pacman",
          "class.zip",
          "--count",
          "2",
          "--json",
          ...outputs,
        ]);

        expect(status, stderr).toBe(0);
        expect(readFileSync(join(root, "marks.csv"), "utf8")).toBe(sheet(({ mark }) => mark));
        const rows = stdout
          .trimEnd()
          .split("\n")
          .map((line) => JSON.parse(line));
        expect(rows.map(({ name, id, program }) => [name, id, program?.split("/").at(-1)])).toEqual(
          students.map((student) => [system.name(student), student.id, student.program]),
        );
        expect(stderr).toMatch(
          /by hand\n.*\(106\) has no mark: broken.c does not compile: .*error.*\n.*\(107\) has no mark: damaged.zip is damaged.*\n.*\(108\) has no mark.*\n\n/,
        );
        expect(stderr).toMatch(/Rows with no submission.*\n.*\(999\)\n$/);
        const feedback = unzipSync(readFileSync(join(root, "feedback.zip")));
        expect(Object.keys(feedback)).toHaveLength(students.length);
        expect(Buffer.from(feedback[system.feedback]).toString()).toContain(": 20 of 20\n");
      },
    );
  },
);

describe.skipIf(hasNoSandbox || isMissing("python3"))("a submission", { timeout: 300_000 }, () => {
  /** The score of a program that answers rightly only if a statement raises an OSError. */
  async function scoreIfRefused(statement, ...options) {
    const root = folder({
      "echo.mjs": 'export const examples = ["1", "2"];\nexport const answer = (input) => input;',
      "class/ada.py": `import socket\ntry:\n    ${statement}\nexcept OSError:\n    print(input())`,
    });
    const { stdout } = await games(["grade", join(root, "echo.mjs"), join(root, "class"), "--json", ...options]);
    return JSON.parse(stdout).score;
  }

  // Each test ends with --no-sandbox, which shows that it is the sandbox that refuses.
  it("cannot read a file outside its copy", async () => {
    const statement = `open(${JSON.stringify(join(folder({ "notes.txt": "mine" }), "notes.txt"))}).read()`;
    expect(await scoreIfRefused(statement)).toBe(100);
    expect(await scoreIfRefused(statement, "--no-sandbox")).toBeNull();
  });

  it("cannot change a file outside its copy", async () => {
    const outside = folder({ "notes.txt": "mine" });
    const file = join(outside, "notes.txt");
    const statement = `open(${JSON.stringify(file)}, "w").close()`;
    expect(await scoreIfRefused(statement)).toBe(100);
    expect([readdirSync(outside), readFileSync(file, "utf8")]).toEqual([["notes.txt"], "mine"]);
    await scoreIfRefused(statement, "--no-sandbox");
    expect(readFileSync(file, "utf8")).toBe("");
  });

  it("cannot reach a server on loopback", async () => {
    let connections = 0;
    const server = createServer((socket) => {
      connections++;
      socket.destroy();
    }).listen(0, "127.0.0.1");
    onTestFinished(() => server.close());
    await once(server, "listening");
    const statement = `socket.create_connection(("127.0.0.1", ${server.address().port}))`;
    expect(await scoreIfRefused(statement)).toBe(100);
    expect(connections).toBe(0);
    await scoreIfRefused(statement, "--no-sandbox");
    expect(connections).toBeGreaterThan(0);
  });
});
