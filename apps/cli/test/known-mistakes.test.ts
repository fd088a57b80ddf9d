// Faults as learners make them, alone and together: what the report names, and how much still passes.
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are pieces of a solution's source
import { judge } from "@games/judge/core";
import { describe, expect, it } from "vitest";
import { checkWith, KATAS, runnerWith } from "./plain-solutions";

const failedTopics = ({ checkpoints }) =>
  checkpoints
    .filter(({ status }) => status === "failed")
    .map(({ topic }) => topic)
    .sort();
const share = ({ checkpoints }) =>
  (100 * checkpoints.filter(({ status }) => status === "passed").length) / checkpoints.length;
const passedTopics = ({ checkpoints }) =>
  [...new Set(checkpoints.map(({ topic }) => topic))].filter((topic) =>
    checkpoints.every((each) => each.topic !== topic || each.status === "passed"),
  );

const DOUBLES = ["if (ghostPoints < 1600) ", ""];
const NEVER_ENDS = ["if (lives <= 0) break;", ""];
const LIVES_LEFT = ["Lives gained: ${livesGained}", "Lives: ${lives}"];
const GREATER = ["points >= nextLife", "points > nextLife"];
const NO_START = ["points = 5000", "points = 0"];
const REMAINDER = ["nextLife += 10000;", "nextLife = points + 10000;"];
const ONCE = ["nextLife += 10000;", "nextLife = Infinity;"];
const DEBUGS = ["const action =", 'console.log("at", x, y); const action ='];
const SCORE_LINE = "console.log(`${name}";

it.each([
  ["pacman", DOUBLES, "ghosts", ["ghosts-keep-doubling"]],
  ["pacman", NEVER_ENDS, "game-over", ["game-never-ends", "no-life-lost"]],
  ["pacman", ["lives <= 0", "lives < 0"], "game-over", ["game-over-one-life-late", "one-starting-life-too-many"]],
  ["pacman", ["lives = 3", "lives = 2"], "start", ["game-over-one-life-early", "one-starting-life-short"]],
  ["pacman", LIVES_LEFT, "format", ["lives-left-for-gained"]],
  ["pacman", ["gained: ${livesGained}", "gained: ${lives}"], "format", ["lives-left-for-gained"]],
  ["pacman", ["Lives gained: ${livesGained}", "Lives left: ${lives}"], "format", ["lives-left-for-gained"]],
  ["pacman", NO_START, "start", ["starting-points-left-out"]],
  ["pacman", ["points = 5000", "points = 500"], "start", ["wrong-starting-points"]],
  ["pacman", REMAINDER, "extra-life", ["remainder-dropped"]],
  ["pacman", ["lives++;", ""], "extra-life", ["extra-life-not-given"]],
  ["pacman", ["nextLife += 10000;", ""], "extra-life", ["life-on-every-step"]],
  ["pacman", ["< 1600", "< 800"], "ghosts", ["doubling-stops-early"]],
  ["pacman", ["ghostPoints = 200", "ghostPoints = 400"], "ghosts", ["first-ghost-400"]],
  ["pacman", ["Dot: 10", "Dot: 1"], "food", ["wrong-food-value"]],
  ["pacman", ["Galaxian", "Galaxin"], "food", ["entity-not-handled"]],
  ["pacman", ["text.trim()", "text"], "format", ["line-end-kept"]],
  ["pacman", ["text.trim()", "text", "FOOD[entity]", "FOOD[entity] ?? 0"], "format", ["last-entity-skipped"]],
  [
    "pacman",
    ["for (const entity of entities) {", "for (let i = 0; ; i++) { const entity = entities[i].trim();"],
    "game-over",
    ["ends-only-at-death"],
  ],
  ["hoverboards", DEBUGS, "format", ["extra-lines"]],
  ["hoverboards", ["${score}`", "${score}\\n`"], "format", ["blank-lines"]],
  [
    "hoverboards",
    ['drawing[row].join("")', '(row === height - 1 ? "Map: " : "") + drawing[row].join("")'],
    "format",
    ["prompt"],
  ],
  ["hoverboards", [".reverse()", ".reverse().map((row) => row.trim())"], "format", ["rows-stripped"]],
  [
    "hoverboards",
    ["console.log(drawing", 'if (drawing[row].join("").trim()) console.log(drawing'],
    "format",
    ["blank-rows-dropped"],
  ],
  [
    "hoverboards",
    ['map.map(() => Array(width).fill(" "))', 'Array(height).fill(Array(width).fill(" "))'],
    "format",
    ["rows-are-one-list"],
  ],
  ["hoverboards", ['map.map(() => Array(width).fill(" "))', "map.map((row) => [...row])"], "format", ["terrain-drawn"]],
  ["hoverboards", ["of participants", "of participants.slice(0, -1)"], "format", ["last-rider-missing"]],
  [
    "hoverboards",
    ["let score = 0;", "", "function cell", "let score = 0; function cell"],
    "format",
    ["wrong-after-another-rider"],
  ],
  ["hoverboards", ['.join("")', '.join("").trimEnd()'], "format", []],
  ["hoverboards", [SCORE_LINE, `${SCORE_LINE}'s`], "format", []],
  ["hoverboards", ["name: words[1]", "name: words[1].slice(0, 9)"], "format", []],
  ["hoverboards", ["row >= 0", "row > 0"], "format", ["lowest-row-missing"]],
  ["hoverboards", ["row = height - 1", "row = height - 2"], "format", ["top-row-missing"]],
  ["hoverboards", ['.join("")', '.join(" ")'], "format", ["cells-separated"]],
  ["hoverboards", ['drawing[y][x] = "|";', ""], "finish", ["finish-not-drawn"]],
  ["hoverboards", ["score = 0", "score = 1"], "ride", ["one-point-too-many"]],
  [
    "hoverboards",
    ["let y = 0;", "", "function cell", "let y = 0; function cell"],
    "format",
    ["wrong-after-another-rider"],
  ],
  ["hoverboards", ["is ${score}", "is ${(score << 16) >> 16}"], "format", []],
  ["pacman", ["lives -= 1", "lives -= 2"], "lives", ["two-lives-lost"]],
  ["platform", ["+= 25", "+= 20"], "coins", ["wrong-coin-value"]],
  ["platform", ["score = 0", "score = 5"], "coins", ["wrong-starting-score"]],
  ["platform", ["console.log(ending)", "console.log(ending); throw new Error()"], "format", ["crash-after-answer"]],
])("%s with %j fails one checkpoint of %s, and names %j", async (game, edits, topic, mistakes) => {
  const report = await checkWith(game, edits);
  expect([failedTopics(report), report.failure.topic, report.failure.mistakes]).toEqual([[topic], topic, mistakes]);
  expect(report.failure.expected).toBe(KATAS[game]().answer(report.failure.input));
  // A drawing whose rows are all alike hides the rules that are about height.
  expect(share(report)).toBeGreaterThanOrEqual(mistakes[0] === "rows-are-one-list" ? 60 : 70);
});

it.each([
  [
    [...LIVES_LEFT, ...DOUBLES],
    ["format", "ghosts"],
  ],
  [
    [...LIVES_LEFT, ...NO_START],
    ["format", "start"],
  ],
  [
    [...LIVES_LEFT, ...GREATER],
    ["extra-life", "format"],
  ],
  [
    [...LIVES_LEFT, ...ONCE, ...DOUBLES, ...NEVER_ENDS],
    ["format", "game-over", "ghosts"],
  ],
  [
    [...REMAINDER, ...NEVER_ENDS, ...DOUBLES],
    ["extra-life", "game-over", "ghosts"],
  ],
  [
    [...GREATER, "lives <= 0", "lives < 0", ...DOUBLES],
    ["extra-life", "game-over", "ghosts"],
  ],
])("Pac-Man with %j fails %j, and names each mistake", async (edits, topics) => {
  const report = await checkWith("pacman", edits);
  expect(failedTopics(report)).toEqual(topics);
  expect(report.failure.notes.filter(({ kind }) => kind.endsWith("mistake")).length).toBeGreaterThanOrEqual(
    topics.length,
  );
});

it("names the other faults of a loop that ends only when Pac-Man dies", async () => {
  const untilDeath = [
    "for (const entity of entities) {",
    "for (let i = 0; ; i++) { const entity = entities[i].trim();",
  ];
  const { failure } = await checkWith("pacman", [...untilDeath, ...REMAINDER, ...DOUBLES]);
  expect(failure.hints.join()).toMatch(/only if Pac-Man dies/);
  expect(failure.hints.join()).toMatch(/starts again from 0.*keep doubling/);
  expect(failure.hints.join()).not.toMatch(/lives left are reported/);
});

it("finds a missing last rider behind a prompt", async () => {
  const report = await checkWith("hoverboards", [
    "of participants",
    "of participants.slice(0, -1)",
    "const lines",
    'console.log("Map:"); const lines',
  ]);
  expect([report.failure.mistakes, share(report) >= 70]).toEqual([["last-rider-missing"], true]);
});

it("marks the other moves of a program that hangs on U", async () => {
  const report = await checkWith("platform", ["collect(position);", "for (;;);"]);
  expect([report.failure.topic, share(report) >= 60]).toEqual(["up", true]);
});

it("ticks nothing about lives in a game that never ends", async () => {
  expect(passedTopics(await checkWith("pacman", NEVER_ENDS))).toEqual(["format", "food", "ghosts"]);
});

it("accepts a mistake that a rule option names, and a reading unless strict", async () => {
  const doubling = KATAS.pacman({ rules: { fifthGhost: "double" } });
  expect(
    (await judge(doubling, runnerWith("pacman", [...DOUBLES, "if (points", "while (points"]), { count: 10 })).passed,
  ).toBe(true);
  expect((await checkWith("pacman", ONCE)).passed).toBe(true);
  expect((await checkWith("pacman", ONCE, { strict: true })).failure.mistakes).toEqual(["only-one-extra-life"]);
});

it("keeps the case that was being debugged when a debug print is added", async () => {
  const noLoops = ['=== "loop"', '=== "?"'];
  const [before, after] = [
    await checkWith("hoverboards", noLoops),
    await checkWith("hoverboards", [...noLoops, ...DEBUGS]),
  ];
  expect([failedTopics(after), after.failure.input, after.failure.answer]).toEqual([
    ["format", "loop"],
    before.failure.input,
    before.failure.actual,
  ]);
  expect(after.failure.extraOutput).toContain("at 0 0");
});

it("does not call a rider right alone who is never printed alone", async () => {
  const { failure } = await checkWith("hoverboards", [
    "of participants",
    "of participants.slice(0, -1)",
    "actions[x]",
    "undefined",
  ]);
  expect(failure.hints.join()).toMatch(/last participant is missing/);
  expect(failure.hints.join()).not.toMatch(/right alone/);
});

it("does not take a rider who is printed out of order for extra output", async () => {
  const { checkpoints } = await checkWith("hoverboards", ["of participants", "of participants.toReversed()"]);
  expect(checkpoints.filter(({ status }) => status === "failed").map(({ id }) => id)).toEqual(["own-drawing"]);
});

it("accounts for every checkpoint of a program that ignores its input", async () => {
  const run = async () => ({ exit: "", stdout: "Total points: 1\nLives gained: 0\n", stderr: "", milliseconds: 0 });
  const { checkpoints } = await judge(KATAS.pacman(), { jobs: 1, inputHint: "", run });
  const failed = checkpoints.filter(({ status }) => status === "failed").map(({ id }) => id);
  expect(checkpoints.filter(({ waitsFor }) => waitsFor && !failed.includes(waitsFor))).toEqual([]);
});

describe("a Platform function", () => {
  const platform = KATAS.platform();
  const scoreOf = (input) => Number(/\d+/.exec(platform.answer(input)));
  const asFunction = (call) => {
    const callInOneLoad = async (inputs) => ({ exit: "", stdout: "", stderr: "", milliseconds: 0, ...call(inputs) });
    return { jobs: 1, inputHint: "", callInOneLoad, run: (input) => callInOneLoad([input]) };
  };

  it.each([0, 125])("that keeps its score, which is %i after loading, is told so", async (left) => {
    const total = (inputs) => inputs.reduce((sum, input) => sum + scoreOf(input), left);
    const report = await judge(
      platform,
      asFunction((inputs) => ({ stdout: platform.answer(inputs.at(-1)).replace(/\d+/, total(inputs)) })),
    );
    expect([failedTopics(report), report.failure.mistakes[0], share(report) >= 70]).toEqual([
      ["format"],
      "state-kept",
      true,
    ]);
  });

  it("that prints its answer loses one checkpoint", async () => {
    const report = await judge(
      platform,
      asFunction(([first, input = first]) => ({
        stdout: "None\n",
        returnedNothing: true,
        stderr: platform.answer(input),
      })),
    );
    expect([report.checkpoints.filter(({ status }) => status !== "passed").length, report.failure.mistakes]).toEqual([
      1,
      ["printed-not-returned"],
    ]);
  });

  it("that plays no move earns only the format", async () => {
    const guess = (input) =>
      `${new Set(JSON.parse(input).level[1]).size > 1 ? "Game over" : "Level completed"}! Your score: 0!\n`;
    const { checkpoints } = await judge(
      platform,
      asFunction((inputs) => ({ stdout: guess(inputs.at(-1)) })),
    );
    expect(new Set(checkpoints.filter(({ status }) => status === "passed").map(({ topic }) => topic))).toEqual(
      new Set(["format"]),
    );
  });
});
