import { kata as hoverboards } from "@games/hoverboards/check";
import * as hoverboardsHandout from "@games/hoverboards/handout";
import { kata as pacman } from "@games/pacman/check";
import * as pacmanHandout from "@games/pacman/handout";
import { kata as platform } from "@games/platform/check";
import * as platformHandout from "@games/platform/handout";
import { describe, expect, it } from "vitest";
import { parse as parseYaml } from "yaml";
import { toLatex } from "../src/export/latex";
import { packageFiles } from "../src/export/package-files";

// The engine's script is made by the build, so the CLI's test/slow/export.test.ts runs the programs of a package.
const GAMES = [
  { name: "platform", ...platformHandout, kata: platform(), engine: "" },
  { name: "hoverboards", ...hoverboardsHandout, kata: hoverboards(), engine: "" },
  { name: "pacman", ...pacmanHandout, kata: pacman(), engine: "" },
];

describe.each(GAMES)("the package of $name", (game) => {
  const { kata } = game;
  const files = packageFiles(game, 1);
  const paths = [...files.keys()];
  const inputs = paths.filter((path) => path.endsWith(".in"));
  const secret = inputs.filter((path) => path.startsWith("data/secret/"));
  const config = parseYaml(files.get("problem.yaml"));
  const beside = (input, extension) => files.get(input.replace(/in$/, extension));

  it("uses only the file names that Kattis allows", () => {
    expect(paths.flatMap((path) => path.split("/")).filter((part) => !/^[a-zA-Z0-9][\w.-]*$/.test(part))).toEqual([]);
  });

  it("ends every file in a line feed, with no carriage return or byte-order mark", () => {
    expect(paths.filter((path) => !/^[^\r\ufeff]+\n$/.test(files.get(path)))).toEqual([]);
  });

  it("has only keys and values that the legacy format knows", () => {
    const { validator_flags = "case_sensitive", ...rest } = config;
    expect(validator_flags).toBe("case_sensitive");
    expect(rest).toEqual({
      name: expect.stringMatching(new RegExp(`^${game.name.slice(0, 3)}`, "i")),
      uuid: expect.stringMatching(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/),
      source: expect.any(String),
      license: "permission",
      rights_owner: expect.any(String),
      validation: game.name === "hoverboards" ? "custom" : "default",
      limits: { time_multiplier: 100 },
    });
  });

  it("has one output validator, with no subfolder, only if its validation is custom", () => {
    const expected = config.validation === "custom" ? ["output_validators/compare/validator.py"] : [];
    expect(paths.filter((path) => path.startsWith("output_validators"))).toEqual(expected);
  });

  it("gives DOMjudge one time limit, and a page with the samples that needs no other file", () => {
    expect(files.get("domjudge-problem.ini")).toBe("timelimit = 5\n");
    const html = files.get("problem.html");
    expect(html).toContain('<meta charset="utf-8">');
    expect(html).toContain(files.get("data/sample/1.ans"));
    expect(html).not.toMatch(/\b(src|href)=/);
  });

  it("has a LaTeX fragment with the usual sections, and no sample in it", () => {
    const latex = files.get("problem_statement/problem.en.tex");
    expect(latex.startsWith(`\\problemname{${config.name}}\n`)).toBe(true);
    expect(latex).toMatch(/\\section\*\{Input\}.*\\section\*\{Output\}/s);
    expect(latex).not.toMatch(/documentclass|usepackage|begin\{document\}/);
    expect(latex).not.toContain(files.get("data/sample/1.ans"));
  });

  it("wraps the samples in the PDF only if one is wider than the page", () => {
    expect(files.get("problem_statement/problem.en.tex").includes("breaklines")).toBe(game.name !== "hoverboards");
  });

  it("has the kata's examples as samples, and the right answer beside every input", () => {
    const samples = inputs.filter((path) => path.startsWith("data/sample/")).map((path) => files.get(path).trimEnd());
    expect(samples).toEqual(kata.examples.map((example) => example.trimEnd()));
    for (const input of inputs) expect(beside(input, "ans")).toBe(kata.answer(files.get(input)));
  });

  it("groups the secret cases by topic, in an order that survives sorting as text", () => {
    const groups = [...new Set(secret.map((path) => path.split("/")[2].replace(/^\d\d-/, "")))];
    // A topic has no group if all its cases test a harder rule too.
    expect(groups).toEqual([...Object.keys(kata.topics).filter((topic) => groups.includes(topic)), "mixed"]);
    expect(groups.length).toBeGreaterThanOrEqual(6);
    expect(secret).toEqual(secret.toSorted());
  });

  it("gives every secret case a hint, in the files that Kattis and DOMjudge read", () => {
    expect(secret.length).toBeGreaterThanOrEqual(20);
    for (const input of secret) {
      expect(beside(input, "hint")).toMatch(/^This .*: \w.*\.\n/);
      expect(beside(input, "desc")).toBe(beside(input, "hint"));
    }
  });

  it("names, in a case's hint, every checkpoint that has the case", () => {
    for (const input of secret) {
      const has = ({ cases }) => cases.some((each) => each.trimEnd() === files.get(input).trimEnd());
      for (const { title } of kata.checkpoints.filter(has)) expect(beside(input, "hint")).toContain(title);
    }
  });

  it("holds every checkpoint's cases, and no input twice", () => {
    const texts = inputs.map((path) => files.get(path).trimEnd());
    expect(new Set(texts).size).toBe(texts.length);
    expect(texts).toEqual(
      expect.arrayContaining(kata.checkpoints.flatMap(({ cases }) => cases.map((each) => each.trimEnd()))),
    );
  });

  it("keeps every input to the statement's format", () => {
    expect(inputs.filter((path) => !game.problem.inputFormat.test(files.get(path)))).toEqual([]);
  });

  it("is the same for the same seed, and has other cases under the same names for another", () => {
    expect(packageFiles(game, 1)).toEqual(files);
    const other = packageFiles(game, 2);
    expect([...other.keys()]).toEqual(paths);
    expect(secret.filter((path) => other.get(path) !== files.get(path)).length).toBeGreaterThanOrEqual(20);
    expect(parseYaml(other.get("problem.yaml")).uuid).not.toBe(config.uuid);
  });
});

describe("toLatex", () => {
  it("escapes each special character, in text and in code but not in a block", () => {
    expect(toLatex('50% & "x" `_\\|{}°`\n\n```\n\\_%\n```')).toBe(
      "50\\% \\& ``x'' \\texttt{\\_\\textbackslash{}\\textbar{}\\{\\}°}\n\n\\begin{verbatim}\n\\_%\n\\end{verbatim}\n",
    );
  });

  it("refuses Markdown that it would otherwise lose", () => {
    expect(() => toLatex("![a loop](loop.png)")).toThrow("image");
  });
});
