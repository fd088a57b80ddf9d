// The judge and the games together, on real solutions that run in this process.
import { readFileSync } from "node:fs";
import { plainText } from "@games/core-text/explain";
import { parseRace, ride } from "@games/hoverboards";
import { kata as hoverboards } from "@games/hoverboards/check";
import { formatReport, judge } from "@games/judge/core";
import { kata as pacman } from "@games/pacman/check";
import { kata as platform } from "@games/platform/check";
import { describe, expect, it } from "vitest";
import { path, solutionText } from "./games";

const runnerOf = (behave) => ({
  jobs: 1,
  inputHint: "",
  run: async (input) => ({ exit: "an error", stdout: "", stderr: "", milliseconds: 0, ...behave(input) }),
});

function solution(source, mistake) {
  const script = new Function("require", "console", "process", source);
  return runnerOf((input) => {
    let stdout = "";
    const log = (line) => {
      stdout += `${line}\n`;
    };
    script(() => ({ readFileSync: () => input }), { log }, { argv: ["node", "solution", mistake] });
    return { stdout };
  });
}

const KATAS = { platform, hoverboards, pacman };
const check = (game, mistake) => judge(KATAS[game](), solution(solutionText(`${game}.cjs`), mistake));
const text = (report) => formatReport(report, { columns: 1000 }).map(plainText).join("\n");

describe.each(Object.entries(KATAS))("%s", (_, kata) => {
  it.each(["crash", "time-out"])("blames one checkpoint, and no mistake, for a %s on every case", async (fault) => {
    const { checkpoints, failure, score } = await judge(
      kata(),
      runnerOf(() => ({ fault })),
    );
    expect(checkpoints.filter(({ status }) => status !== "blocked")).toMatchObject([{ status: "failed" }]);
    expect([failure.mistakes, score]).toEqual([[], 0]);
  });

  it("credits a constant output with no rule but the format", async () => {
    const stdout = kata().answer(kata().checkpoints[0].cases[0]);
    const { checkpoints } = await judge(
      kata(),
      runnerOf(() => ({ stdout })),
    );
    const passed = checkpoints.filter(({ status }) => status === "passed");
    expect(new Set(passed.map(({ topic }) => topic))).toEqual(new Set(["format"]));
  });

  it("has 15 to 50 checkpoints, each after those that it depends on", () => {
    const { checkpoints, topics } = kata();
    expect(checkpoints.length >= 15 && checkpoints.length <= 50).toBe(true);
    expect(new Set(checkpoints.map(({ topic }) => topic))).toEqual(new Set(Object.keys(topics)));
    const ids = checkpoints.map(({ id }) => id);
    for (const [index, { dependsOn = [], earnedBy = [] }] of checkpoints.entries()) {
      expect(ids.slice(0, index)).toEqual(expect.arrayContaining(dependsOn));
      expect(ids).toEqual(expect.arrayContaining(earnedBy));
    }
  });
});

it.each(["Cherry", "Strawberry", "Orange", "Apple", "Melon", "Galaxian", "Bell", "Key"])(
  "a wrong value for %s fails one checkpoint, and blocks at most one",
  async (fruit) => {
    const source = solutionText("pacman-dev-stdin.cjs").replace(new RegExp(`${fruit}: \\d+`), `${fruit}: 50`);
    const { checkpoints, score } = await judge(pacman(), solution(source));
    expect(checkpoints.filter(({ status }) => status === "failed")).toMatchObject([{ id: fruit.toLowerCase() }]);
    expect(score).toBeGreaterThanOrEqual(89);
  },
);

describe("a wrong solution is caught, shrunk and diagnosed", () => {
  it.each([
    ["finish", ["finish-not-scored"]],
    ["loop-start", ["loop-start-not-scored"]],
    ["jump-early", ["jump-a-column-early"]],
    ["ramp-early", ["ramp-a-column-early"]],
    ["slash-stops-fall", ["fall-stopped-by-slash"]],
    ["overdraws", ["slash-overdrawn"]],
    ["strays", ["strays-off-loop"]],
    ["off-by-one", ["one-point-too-many"]],
  ])("hoverboards: %s", async (mistake, mistakes) => {
    const { failure } = await check("hoverboards", mistake);
    expect(failure).toMatchObject({ verdict: "wrong-answer", mistakes });
    expect(failure.input.match(/Participant/g)).toHaveLength(1);
    expect(failure.input.split("Action").length - 1).toBeLessThanOrEqual(2);
    expect(failure.input.split("\n")[1].length).toBeLessThanOrEqual(25);
    expect(failure.hints.join().includes("contest's own solution")).toBe(mistake === "strays");
  });

  it.each([
    ["coin-twice", ["coin-collected-twice"]],
    ["coin-lost", ["coin-lost-on-fatal-jump"]],
    ["plays-on", ["inputs-read-after-the-end"]],
    ["past-the-end", ["jump-past-the-end"]],
    ["harmless-enemy", ["enemy-is-harmless"]],
  ])("platform: %s", async (mistake, mistakes) => {
    const { failure } = await check("platform", mistake);
    expect(failure).toMatchObject({ verdict: "wrong-answer", mistakes });
    expect(failure.input.match(/[°%!]|" "(?=[^[]*$)/g)?.length ?? 0).toBeLessThanOrEqual(2);
  });

  it.each([
    ["greater", ["greater-for-at-least"], 1],
    ["flat-ghosts", ["ghosts-not-doubled"], 2],
    ["food-breaks-chain", ["succession-broken"], 3],
    ["no-start", ["starting-points-left-out"], 1],
    ["lives-left", ["lives-left-for-gained"], 1],
    ["cheap-melon", ["wrong-food-value"], 1],
  ])("pacman: %s", async (mistake, mistakes, entities) => {
    const { failure } = await check("pacman", mistake);
    expect(failure).toMatchObject({ verdict: "wrong-answer", mistakes });
    expect(failure.input.split(",")).toHaveLength(entities);
  });

  it("keeps two riders where the fault needs them", async () => {
    const { failure } = await check("hoverboards", "shared-picture");
    expect([failure.input.match(/Participant/g).length, failure.mistakes]).toEqual([2, ["wrong-after-another-rider"]]);
  });
});

describe("a Hoverboards solution", () => {
  const source = solutionText("hoverboards.cjs");
  const insideLoop = readFileSync(path("../../../packages/hoverboards/test/cases/track-inside-loop-01.in"), "utf8");

  it("passes if it is right", async () => {
    expect(await judge(hoverboards(), solution(source))).toMatchObject({ passed: true, score: 100 });
  });

  it.each([
    ["finish", "finish", "finish"],
    ["loop-start", "loop", "loop"],
    ["slash-stops-fall", "fall", "fall"],
    ["jump-early", "jump", "jump"],
    ["ramp-early", "ramp-up", "ride"],
    ["strays", "loop", "loop"],
  ])("with the mistake %s is told about the topic %s, at a step of the kind %s", async (mistake, topic, kind) => {
    const { failure } = await judge(hoverboards(), solution(source, mistake));
    expect([failure.topic, failure.mistakes.length]).toEqual([topic, 1]);
    const { index, step } = hoverboards().diagnostics.locate(failure.input, failure.actual, failure.topic);
    const { course, participants } = parseRace(failure.input);
    expect(ride(course, participants[index]).legs[step].kind).toBe(kind);
  });

  it.each([
    ["_", source],
    [
      "_ and /",
      source.replace(
        'at(x, y - 1) === "_") visit(x, y - 1, "_")',
        '"_/".includes(at(x, y - 1))) visit(x, y - 1, at(x, y - 1))',
      ),
    ],
  ])("that strays onto %s inside a loop is told about loops, on the user's own case", async (_, straying) => {
    const { failure } = await judge(hoverboards(), solution(straying, "strays"), { cases: [insideLoop] });
    expect([failure.topic, failure.mistakes.length]).toEqual(["loop", 1]);
  });

  it("is 1 point out, and not 1 points", async () => {
    expect(text(await judge(hoverboards(), solution(source, "off-by-one")))).toMatch(/is 1 point too high/);
  });

  it("is not told that its drawing is right when a row has extra characters", () => {
    const { notes } = hoverboards().compare("1\n_|\nParticipant A\n", "_|x\nA score is 1\n");
    expect(notes.join(" ")).toMatch(/^In A's drawing, row 0 goes on past the finish line.* should be 0, not 1\.$/);
  });
});

it.each([
  ["a score", "Level completed! Your score: 50!\n", "coins", 2],
  ["an ending", "Game over! Your score: 25!\n", "end", 4],
  ["a crash", undefined, "jump", 3],
])("Platform's replay opens where %s goes wrong", (_, output, topic, step) => {
  expect(platform().diagnostics.locate(" °\n_____\nFUUJF", output, topic)).toEqual({ index: 0, step });
});
