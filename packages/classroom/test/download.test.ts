import { readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { describe, expect, it } from "vitest";
import { openDownload } from "../src/download/download";
import { unpack } from "../src/download/unpack";
import { folder, zip, zipFile } from "./download-files";

const onLinux = it.runIf(process.platform === "linux");

const named = (...names) => Object.fromEntries(names.map((name) => [name, "code"]));

/** Each student of a download, with the files that are unpacked for them, or the reason why none are. */
async function students(path, reports) {
  const download = await openDownload(path, { reports });
  const found = [];
  for (const submission of download.submissions) {
    const { name, id, reportPath } = submission;
    try {
      const { cwd, source } = await unpack(submission, folder(), new AbortController().signal);
      const files = readdirSync(cwd, { recursive: true, withFileTypes: true })
        .filter((entry) => !entry.isDirectory())
        .map((entry) => relative(cwd, join(entry.parentPath, entry.name)).replaceAll("\\", "/"));
      const read = (file) => readFileSync(join(cwd, file), "utf8");
      found.push({ name, id, reportPath, source: source.replaceAll("\\", "/"), files: files.sort(), read });
    } catch (error) {
      found.push({ name, error: error.message });
    }
  }
  download.close();
  return found;
}

describe.each([
  ["a folder", folder],
  ["a zip", (files) => zipFile(zip(files))],
])("a download in %s", (_, download) => {
  it("has one student for each of Moodle's ids, in its folders or flat", async () => {
    const files = named(
      "Wei Li_12_assignsubmission_file/main.py",
      "Wei Li_12_assignsubmission_file/report.pdf",
      "Wei Li_12_assignsubmission_onlinetext/onlinetext.html",
      "Wei Li_7_assignsubmission_file_/solution.py.txt",
      "Zoë O'Neil_3_assignsubmission_file_my_main.c",
      "Zoë O'Neil_3_assignsubmission_file_rules.h",
      "Zoë O'Neil_3_assignsubmission_file_.DS_Store",
      "Participant_44_assignsubmission_onlinetext/onlinetext.html",
      ". Sukarno_5_assignsubmission_file/a.js",
    );
    expect(await students(download(files))).toMatchObject([
      { name: ". Sukarno", id: "5", files: ["a.js"] },
      { name: "Participant", id: "44", files: [], reportPath: "Participant_44_assignsubmission_file/feedback.txt" },
      { name: "Wei Li", id: "7", source: "solution.py", reportPath: "Wei Li_7_assignsubmission_file_/feedback.txt" },
      { name: "Wei Li", id: "12", files: ["main.py"], reportPath: "Wei Li_12_assignsubmission_file/feedback.txt" },
      { name: "Zoë O'Neil", id: "3", source: ".", files: ["my_main.c", "rules.h"] },
    ]);
  });

  it("puts a Canvas student's files together, under their own names", async () => {
    const files = {
      ...named(
        "lovelaceada_11_901_main-2.py",
        "lovelaceada_11_902_rules-1.py",
        "lovelaceada_11_903_week_1_2_points-0f8fad5b-d9cb-469f-a165-70867728950e.csv",
        "liwei_LATE_12_904_solution.py-1.txt",
        "ngbo_13_text.html",
        "LATE_anon_x7Kq2_905_Main.java",
        "turingalan_14_906_day-1.js",
      ),
      "turingalan_14_907_main.js": 'require("./day-1");',
    };
    expect(await students(download(files))).toMatchObject([
      { name: "anon", id: "x7Kq2", files: ["Main.java"] },
      { name: "liwei", id: "12", files: ["solution.py"], reportPath: "liwei_LATE_12_904_feedback.txt" },
      { name: "lovelaceada", id: "11", files: ["main.py", "rules.py", "week_1_2_points.csv"] },
      { name: "ngbo", id: "13", files: [] },
      { name: "turingalan", id: "14", files: ["day-1.js", "main.js"] },
    ]);
  });

  it.each([
    [["hw_1_2_ada.py", "hw_1_2_bob.py"]],
    [["ada_2024_10_pacman.py", "bob_2024_10_pacman.py"]],
    [["lab_3_20230001_ada.c", "lab_3_20230002_bob.c", "lab_4_20230003_cy.c"]],
    [["lab_3_20230001_ada.c", "lab_3_20230002_bob.c"]],
    [["ada.py", "bob.py", "cy_2024_10_05.py"]],
  ])("does not take %j for Canvas' names", async (names) => {
    expect(await students(download(named(...names)))).toMatchObject(names.map((name) => ({ name, id: undefined })));
  });

  it("keeps both of a student's files that have one name", async () => {
    const files = named("ada_11_901_main.py", "ada_11_902_main.py", "bob_12_903_.main.py");
    expect(await students(download(files))).toMatchObject([{ files: ["main (2).py", "main.py"] }, { name: "bob" }]);
  });

  it("names each Canvas report so that Canvas gives it to its owner, or says that it cannot", async () => {
    const files = named("ada_11_text.html", "ada_11_901_a.py", "bob_12_link.html", "team_2_108_902_a.py");
    const roster = { hasCanvasUser: (name) => name === "team_2" };
    const { submissions, close } = await openDownload(download(files), { roster });
    close();
    expect(submissions.map(({ reportPath, isReportIgnored }) => [reportPath, isReportIgnored])).toEqual([
      ["ada_11_901_feedback.txt", false],
      ["bob_12_feedback.txt", true],
      ["team_n2_108_902_feedback.txt", false],
    ]);
  });

  it("has the last attempt of each Blackboard student, and lists every file that it leaves out", async () => {
    const path = download(
      named(
        "Lab_1_20230001_attempt_2024-10-01-12-30-45_old.py",
        "Lab_1_20230001_attempt_2024-10-02-09-00-00_my_main.py",
        "Lab_1_20230001_attempt_2024-10-02-09-00-00.txt",
        "Lab_1_j_smith_attempt_2024-10-01-12-30-45.txt",
        ".bob/main.py",
        "cy.py~",
        "notes.txt",
      ),
    );
    expect(await students(path)).toMatchObject([
      { name: "20230001", files: ["my_main.py"] },
      { name: "j_smith", files: [] },
    ]);
    const { skipped, earlier, close } = await openDownload(path);
    close();
    expect(skipped).toEqual([".bob", "cy.py~", "notes.txt"]);
    expect(earlier).toEqual(["Lab_1_20230001_attempt_2024-10-01-12-30-45_old.py"]);
  });

  it("takes cloned repositories, loose files and zips, without what is hidden", async () => {
    const files = {
      ...named("ada/.git/HEAD", "ada/.games/games.cjs", "ada/README.md", "ada/solution.py", "ada/solution.py.txt"),
      ...named("bob.py.txt", "bob.pdf", "marks.csv", "__MACOSX/cy.zip"),
      "cy.zip": zip({ "final.zip": zip(named("week 1\\src\\Main.java", "week 1\\data.txt", "__MACOSX/._week 1")) }),
    };
    expect(await students(download(files))).toMatchObject([
      { name: "ada", source: ".", files: ["README.md", "solution.py", "solution.py.txt.py"], reportPath: "ada.txt" },
      { name: "bob.py.txt", source: "bob.py" },
      { name: "cy.zip", source: "cy.zip/final.zip/week 1" },
    ]);
  });

  it("loses only the student whose zip is damaged, too deep or too large", async () => {
    const good = zip({ "a.py": "print('right')\n".repeat(50) });
    const flipped = Buffer.from(
      zip({ "a.py": "right" }, { level: 0 }).toString("latin1").replace("right", "wrong"),
      "latin1",
    );
    const declaring = (size) => {
      const copy = Buffer.from(good);
      copy.writeUInt32LE(size, copy.indexOf("PK\x01\x02") + 24);
      return copy;
    };
    const files = {
      "1.zip": good.subarray(0, 40),
      "2.zip": flipped,
      "3.zip": Buffer.from(good).fill(0xff, 34, 40),
      "4.zip": declaring(10),
      "5.zip": declaring(2 ** 31),
      "6.zip": zip({ "b.zip": zip({ "c.zip": zip({ "d.zip": good }) }) }),
      "7.zip": zip(named("A_1_assignsubmission_file/a.py", "B_2_assignsubmission_file/b.py")),
      "8.zip": zip({ "b.zip": zip({ "c.zip": good }) }),
    };
    expect((await students(download(files))).map(({ error, source }) => error ?? source)).toEqual([
      ...[1, 2, 3, 4].map((name) => expect.stringContaining(`${name}.zip is damaged`)),
      "more than 1 GiB of files, the limit for one student",
      "zips lie more than 3 deep in each other",
      expect.stringContaining("whole class's download"),
      "8.zip/b.zip/c.zip/a.py",
    ]);
  });
});

describe("a zip", () => {
  it("may hold the class's folder", async () => {
    const found = await students(zipFile(zip(named("class/ada.py", "class/bob/main.c"))));
    expect(found.map(({ name }) => name)).toEqual(["ada.py", "bob"]);
    const alone = await students(zipFile(zip(named("Ada_1_assignsubmission_file/main.py"))));
    expect(alone).toMatchObject([{ name: "Ada", files: ["main.py"] }]);
  });

  it("writes nothing outside its folder, and makes no link", async () => {
    const outside = folder();
    const link = [outside, { os: 3, attrs: 0o120777 * 2 ** 16 }];
    const work = zip({ ...named("main.py", `${"../".repeat(12)}${outside}/up.py`), out: link, "out/in.py": "code" });
    const [ada] = await students(folder({ "ada.zip": work }));
    expect(ada.files).toEqual(["ada.zip/main.py", "ada.zip/out/in.py"]);
    expect(readdirSync(outside)).toEqual([]);
  });

  it("has its names read as UTF-8 without the flag, or else as code page 437", async () => {
    const bytes = zip(named("JosXX.py", "ZoY.py"))
      .toString("latin1")
      .replaceAll("JosXX", "Jos\xc3\xa9")
      .replaceAll("ZoY", "Zo\x89");
    const found = await students(zipFile(Buffer.from(bytes, "latin1")));
    expect(found.map(({ name }) => name)).toEqual(["José.py", "Zoë.py"]);
  });

  it("is refused if it is damaged, or declares more than a class brings", async () => {
    await expect(openDownload(zipFile("<html>Log in</html>"))).rejects.toThrow("class.zip is damaged");
    const huge = zip(named(...Array.from({ length: 30 }, (_, index) => `${index}.py`)));
    for (let at = huge.indexOf("PK\x01\x02"); at >= 0; at = huge.indexOf("PK\x01\x02", at + 1)) {
      huge.writeUInt32LE(4e9, at + 24);
    }
    await expect(openDownload(zipFile(huge))).rejects.toThrow("more than 100 GiB of files, the limit for a class");
  });
});

describe("a folder", () => {
  onLinux("may have names that are not UTF-8", async () => {
    const root = folder();
    for (const name of ["Jos\xe9.py", "Jos\xe8.py"]) writeFileSync(Buffer.from(join(root, name), "latin1"), name);
    const found = await students(root);
    expect(found.map(({ source, read }) => [source, read(source)])).toEqual([
      ["José.py", "José.py"],
      ["Josè.py", "Josè.py"],
    ]);
  });

  onLinux("has the teacher's links followed, and not a student's", async () => {
    const elsewhere = folder(named("secret.py", "bob/main.py"));
    const root = folder(named("ada/main.py"));
    symlinkSync(join(elsewhere, "secret.py"), join(root, "ada/secret.py"));
    symlinkSync(elsewhere, join(root, "ada/all"));
    symlinkSync(join(elsewhere, "bob"), join(root, "bob"));
    expect((await students(root)).map(({ files }) => files)).toEqual([["main.py"], ["main.py"]]);
  });

  it("may hold the reports of an earlier run, but they never take a student's place", async () => {
    const root = folder(
      named("ada.py", "bob/main.py", "cy/solution.py.txt", "feedback/ada.py.txt", "feedback/bob.txt"),
    );
    const found = await students(root, join(root, "feedback"));
    expect(found.map(({ name }) => name)).toEqual(["ada.py", "bob", "cy"]);
    for (const place of [".", "bob", "bob/new", "cy"]) {
      await expect(openDownload(root, { reports: join(root, place) }), place).rejects.toThrow("holds students' work");
    }
  });
});
