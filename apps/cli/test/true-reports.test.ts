// Programs about which a report could easily say something false.
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are pieces of a solution's source
import { plainText } from "@games/core-text/explain";
import { formatReport, judge } from "@games/judge/core";
import { expect, it } from "vitest";
import { checkWith, KATAS, runnerWith } from "./plain-solutions";

const text = (report) => formatReport(report, { columns: 1000 }).map(plainText).join("\n");
const failed = ({ checkpoints }) => checkpoints.filter(({ status }) => status === "failed").map(({ id }) => id);
const changing = (runner, change) => ({ ...runner, run: async (input) => change(await runner.run(input), input) });
const DOUBLES = ["if (ghostPoints < 1600) ", ""];
const BARE = ["Total points: ${points}", "${lives} ${points}", "Lives gained: ", ""];

it("blames no rule for an exit status after the totals, and still finds the fault inside", async () => {
  const exits = (outcome) => ({ ...outcome, fault: "crash", exit: "exit status 1" });
  const report = await judge(KATAS.pacman(), changing(runnerWith("pacman", DOUBLES), exits), { count: 0 });
  expect(failed(report)).toEqual(["prints-points", "fifth-ghost"]);
  expect(text(report)).toContain("must end with exit status 0");
  expect(report.answered).toBe(true);
});

it("does not call an error's text an answer", async () => {
  const complains = (outcome, input) => ({ ...outcome, stdout: `Cannot open ${input}\n` });
  expect((await judge(KATAS.pacman(), changing(runnerWith("pacman", []), complains))).answered).toBe(false);
});

it("names two faults that cancel out on one case", async () => {
  const { failure } = await checkWith("pacman", [...DOUBLES, "of entities", "of entities.slice(0, -1)"]);
  expect(failure.hints.join()).toMatch(/last entity is not played.*keep doubling/);
});

it("names no mistake that merely predicts no total, in a program that seldom gives one", async () => {
  const report = await checkWith("pacman", ['split(",")', 'split("?")']);
  expect([failed(report), report.failure.notes.filter(({ kind }) => kind.endsWith("mistake"))]).toEqual([
    ["commas"],
    [],
  ]);
});

it("prefers the mistake that no run refutes, in a program that ends only at death and prints no lives", async () => {
  const untilDeath = [
    "for (const entity of entities) {",
    "for (let i = 0; ; i++) { const entity = entities[i].trim();",
  ];
  const { failure } = await checkWith("pacman", [...untilDeath, "Lives gained: ${livesGained}", "Bye"]);
  expect(failure.mistakes).toEqual(["ends-only-at-death"]);
});

it("does not blame a food for a hang in the loop for extra lives", async () => {
  const report = await checkWith("pacman", ["if (points >=", "while (points >=", "nextLife += 10000;", ""]);
  expect([report.failure.verdict, report.failure.topic]).toEqual(["time-out", "extra-life"]);
});

it("does not blame the starting points for a Dot that stands in for an entity which is not handled", async () => {
  const report = await checkWith("pacman", ['=== "InvincibleGhost"', '=== "?"', "points += FOOD", "points -= FOOD"]);
  expect(failed(report)).toEqual(["invincible-ghost", "dot"]);
});

it.each([
  ["jump-dots", "parses the Action lines", ["actions[x]", "undefined", "[words[1]]", "[BigInt(words[1])]"]],
  ["actions-read", "shows no sign of reading them", ['"Action"', '"action"']],
])("fails only %s for a flat ride, in a program that %s", async (id, _, edits) => {
  expect(failed(await checkWith("hoverboards", edits))).toEqual([id]);
});

it("learns a format with no labels although it is given only one case", async () => {
  const check = (edits) => checkWith("pacman", edits, { cases: ["Key,Melon"] });
  expect(await check(BARE)).toMatchObject({ passed: true, cases: 1 });
  expect((await check([...BARE, "Melon: 1000", "Melon: 100"])).failure.mistakes).toEqual(["wrong-food-value"]);
});

it("states a rule in the program's own reading, and a strict check leaves the original statement out", async () => {
  const onceAndLate = ["nextLife += 10000;", "nextLife = Infinity;", "points >= nextLife", "points > nextLife"];
  expect(text(await checkWith("pacman", onceAndLate))).toContain("Rule: Only one life can be gained");
  expect(text(await checkWith("pacman", DOUBLES))).toContain("original statement");
  expect(text(await checkWith("pacman", DOUBLES, { strict: true }))).not.toContain("original statement");
});

it("says in the summary when only a larger case fails", async () => {
  const report = await checkWith("pacman", ["${points}", "${points + (entities.length === 13)}"]);
  expect([failed(report), report.failure.topic]).toEqual([[], undefined]);
  expect(text(report)).toContain("✗ but an example or a larger, random case fails");
});

it("lists only the first failures of a long list of cases, and shows the hint of the one that it reports", async () => {
  const checkpoints = Array.from({ length: 100 }, (_, n) => ({
    id: `${n}`,
    topic: "all",
    title: `case ${n}`,
    cases: [`${n}`],
    hint: `Mind ${n}.`,
  }));
  const prints7 = changing(runnerWith("pacman", []), (outcome) => ({ ...outcome, stdout: "7\n" }));
  const report = await judge({ asOnlineJudge: true, checkpoints, answer: (input) => input }, prints7);
  expect(text(report)).toMatch(/^1 of 100 checkpoints.*✗ and 87 more\n.*\nInput\n {2}0\n.*Hint\n {2}Mind 0\.$/s);
});
