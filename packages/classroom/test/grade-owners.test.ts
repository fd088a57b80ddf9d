import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { openDownload } from "../src/download/download";
import { gradeOf } from "../src/grade/grade-class";
import { ClassSheet } from "../src/gradebook/class-sheet";
import { Gradebook } from "../src/gradebook/gradebook";
import { folder, zip } from "./download-files";

/**
 * Fills a sheet from a download whose files are given as scores. Nothing is run: a file's size stands for its score, and a
 * submission gets its best. Gives the filled sheet, and the reasons for which submissions have no mark.
 */
async function fill(text, scores, root = folder()) {
  const files = Object.entries(scores).map(([name, score]) => [name, "x".repeat(score)]);
  writeFileSync(join(root, "class.zip"), zip(Object.fromEntries(files), { level: 0 }));
  const gradebook = new Gradebook(Buffer.from(text), "sheet.csv");
  const { submissions, close } = await openDownload(join(root, "class.zip"), { roster: gradebook.roster });
  close();
  const sheet = new ClassSheet(gradebook, submissions);
  const grades = submissions.map((submission) => {
    const score = Math.max(0, ...submission.items.map(({ size }) => size));
    return gradeOf(submission, { program: "main.c", answered: true, score }, { sheet });
  });
  const reasons = grades.flatMap(({ problem }) => problem?.reason ?? []).join("\n");
  return { filled: Buffer.from(sheet.fill(grades)).toString(), reasons, submissions };
}

const csv = (rows) =>
  rows.map((row) => `${row.map((cell) => (/[ ,]/.test(cell) ? `"${cell}"` : cell)).join(",")}\r\n`).join("");
const moodleSheet = (rows, groupTitle = "Group") =>
  csv([
    ["Identifier", "Full name", "Login", "Status", ...(groupTitle ? [groupTitle] : []), "Grade", "Maximum Grade"],
    ...rows.map(({ id, name, login = "", group = "", mark = "" }) => [
      ...[`Participant ${id}`, name, login, "Submitted"],
      ...[...(groupTitle ? [group] : []), mark, "100.00"],
    ]),
  ]);
const canvasSheet = (rows) =>
  csv([
    ["Student", "ID", "SIS Login ID", "Section", "Grade"],
    ["Points Possible", "", "", "", "100.00"],
    ...rows.map(({ id, name, login = "", mark = "" }) => [name, id, login, "A", mark]),
  ]);
const inMoodle = (owner) => `${owner}_assignsubmission_file/main.c`;
const inBlackboard = (prefix) => `${prefix}_attempt_2024-10-01-12-30-45_main.c`;

describe("whose work it is", () => {
  it.each([
    [
      "groups whose names and ids are participants' ids",
      moodleSheet,
      { [inMoodle("1_3")]: 100, [inMoodle("2_4")]: 50 },
      [
        [1, "Ada", "1", 100],
        [2, "Bob", "2", 50],
        [3, "Cy", "2", 50],
        [4, "Di", "5", ""],
      ],
    ],
    [
      "a group with & in its name",
      moodleSheet,
      { [inMoodle("Tom amp; Jerry_5")]: 40 },
      [
        [1, "Ada", "Tom & Jerry", 40],
        [5, "Eve", "Red", ""],
      ],
    ],
    [
      "a group that the sheet does not have",
      moodleSheet,
      { [inMoodle("Tom amp; Jerry_5")]: 40 },
      [[5, "Eve", "Red", ""]],
      /no group of that name, and participant 5 is Eve/,
    ],
    [
      "groups with like names",
      moodleSheet,
      { [inMoodle("Team 1.1_7")]: 40 },
      [
        [1, "Ada", "Team 1.1", 40],
        [2, "Bob", "Team 11", ""],
      ],
    ],
    [
      "a group that is named after a member, and has another Ada's id",
      moodleSheet,
      { [inMoodle("Ada_3")]: 40 },
      [
        [1, "Ada", "Ada", 40],
        [2, "Bob", "Ada", 40],
        [3, "Ada", "Red", ""],
      ],
    ],
    [
      "a name that starts with a dot, and blind marking",
      moodleSheet,
      { [inMoodle(".NET Team_1")]: 40, [inMoodle("Participant_2")]: 50 },
      [
        [1, ".NET Team", "", 40],
        [2, "Bob", "", 50],
      ],
    ],
    [
      "a Canvas name that the sheet cannot split",
      canvasSheet,
      { "team_2_108_9009_main.c": 40, "cy_3_9010_main.c": 50 },
      [
        [2, "Ada", "", ""],
        [108, "Bob", "", ""],
        [3, "Cy", "", 50],
      ],
      /could be from user 2 or user 108/,
    ],
    [
      "a Canvas name that the sheet can split",
      canvasSheet,
      { "ada_2_108_9009_main.c": 40 },
      [
        [2, "Ada", "", 40],
        [108, "Bob", "", ""],
      ],
    ],
    [
      "Blackboard's usernames, of which one ends another",
      canvasSheet,
      { [inBlackboard("Lab_1_20230001")]: 40, [inBlackboard("Lab_1_j_smith")]: 50 },
      [
        [1, "Ada", "20230001", 40],
        [2, "Jo", "j_smith", 50],
        [3, "Cy", "smith", ""],
      ],
    ],
    [
      "loose files that look like Canvas'",
      canvasSheet,
      { "lab_3_20230001_ada.c": 40, "lab_3_20230002_bob.c": 50, "di.c": 60 },
      [
        [3, "Cy", "", ""],
        [4, "Di", "", 60],
      ],
      /no row for it.*\n.*no row for it/,
    ],
  ])("%s", async (_, sheetOf, files, table, reason = /^$/) => {
    const label = sheetOf === moodleSheet ? "group" : "login";
    const rows = table.map(([id, name, text, mark]) => ({ id, name, [label]: text, mark }));
    const { filled, reasons } = await fill(sheetOf(rows.map((row) => ({ ...row, mark: "" }))), files);
    expect(filled).toBe(sheetOf(rows));
    expect(reasons).toMatch(reason);
  });
});

const ORDINARY = ["Ada Byron", "Bob Ng", "José Núñez", "Zoë O'Neil", "Wei Li", "李 伟", "Mary-Ann Ross"];
const AWKWARD = [
  "1",
  "2",
  "11",
  "1.1",
  "Team 1.1",
  "Team 11",
  "team",
  "team_2",
  "a_1_2_b",
  "Tom & Jerry",
  "A_B",
  "A B",
  "A/B",
  ".NET",
  "Wei Li",
  "Li Wei",
  "Jose Nunez",
  "Ada Byron 2",
  "Submitted",
];
const LOGINS = ["1", "2", "108", "20230001", "1_bob", "j_smith", "smith", "j.smith", "jsmith", "zoë", "a&b"];
const ID = fc.constantFrom(1, 2, 3, 5, 11, 12, 108, 901, 9009);

const student = fc.record({
  id: ID,
  name: fc.constantFrom(...ORDINARY, ...ORDINARY, ...AWKWARD),
  group: fc.constantFrom(...ORDINARY.slice(0, 3), ...AWKWARD),
  oddLogin: fc.option(fc.constantFrom(...LOGINS), { freq: 2 }),
  file: fc.constantFrom("main.c", "my_main.c", "9009_main.c", "lab_1_2_main.c", "108_2_.c"),
  fileId: ID,
  isLate: fc.boolean(),
  submits: fc.constantFrom(true, true, true, false),
  mark: fc.constantFrom("", "", "", "", "88", "EX"),
});
/** Each student has a score and a login of their own. */
const aClass = fc.uniqueArray(student, { selector: ({ id }) => id, minLength: 2, maxLength: 8 }).map((students) =>
  students.map((each, index) => {
    const isFree = each.oddLogin !== null && students.findIndex(({ oddLogin }) => oddLogin === each.oddLogin) === index;
    return {
      ...each,
      score: 10 + index,
      login: isFree ? each.oddLogin : `user${index}`,
      submits: each.submits || index < 2,
    };
  }),
);

const moodleName = (name) => name.replaceAll("_", " ").replace(/[&'/]/g, "");
const isOrdinary = ({ name }) => ORDINARY.includes(name);
/** The first member stands for a group: it has that student's score and id. */
const byGroup = (students) =>
  students.map((each) => {
    const { score, submits, id } = students.find(({ group }) => group === each.group);
    return { ...each, score, submits, groupId: id };
  });
const groupFile = ({ group, groupId }) => inMoodle(`${moodleName(group.replace("&", "amp;"))}_${groupId}`);

describe("in any download, a filled cell is its owner's mark, and nothing else changes", { timeout: 120_000 }, () => {
  it.each([
    ["Moodle", (rows) => moodleSheet(rows, ""), (each) => inMoodle(`${moodleName(each.name)}_${each.id}`), isOrdinary],
    ["Moodle's groups", moodleSheet, groupFile, ({ group }) => !/^A.B$/.test(group), byGroup],
    [
      "Canvas",
      canvasSheet,
      ({ name, id, isLate, fileId, file }) =>
        `${name.toLowerCase().replace(/[^\p{L}\d_]/gu, "")}${isLate ? "_LATE" : ""}_${id}_${fileId}_${file}`,
      isOrdinary,
    ],
    ["Blackboard", canvasSheet, ({ login }) => inBlackboard(`Lab_1_${login}`), ({ login }) => login.startsWith("user")],
  ])("%s", async (_, sheetOf, fileOf, mustGetMark, arrange = (students) => students) => {
    const root = folder();
    const holds = async (students) => {
      const files = Object.fromEntries(
        students.filter(({ submits }) => submits).map((each) => [fileOf(each), each.score]),
      );
      const { filled, submissions } = await fill(sheetOf(students), files, root);
      const lines = filled.split(/(?<=\n)/).slice(-students.length);
      const expected = students.map((each, index) => {
        const marked = { ...each, mark: each.mark || (each.submits ? each.score : "") };
        return mustGetMark(each) || sheetOf([marked]).endsWith(lines[index]) ? marked : each;
      });
      expect(filled).toBe(sheetOf(expected));
      expect(submissions.map(({ items }) => items.length)).toEqual(Object.keys(files).map(() => 1));
    };
    await fc.assert(fc.asyncProperty(aClass.map(arrange), holds), {
      seed: 29,
      numRuns: 100,
    });
  });
});
