import { spawnSync } from "node:child_process";
import { EventEmitter } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compileFunction } from "node:vm";
import { kata as hoverboards } from "@games/hoverboards/check";
import { unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { folder } from "../games";
import { builtGames, isMissing } from "./built-cli";

const [VALID, INVALID] = [42, 43];
const RANDOM_BYTES = Buffer.from(Array.from({ length: 500 }, (_, index) => (index * 7919) % 256));

const [SOLUTION, VALIDATOR] = ["submissions/accepted/solution.js", "input_validators/validate.js"];

/** Runs a script as a filter, in this process: a new one for each case would take most of a minute. */
function inProcess(source) {
  const script = compileFunction(source, ["process"]);
  return (input) => {
    const written = [];
    const process = { stdin: new EventEmitter(), stdout: { write: (text) => written.push(text) }, exitCode: 0 };
    script(process);
    process.stdin.emit("data", Buffer.from(input));
    process.stdin.emit("end");
    return { status: process.exitCode, stdout: written.join("") };
  };
}

/** Exports a game below a package.json that makes `.js` files modules, or scripts. */
function exported(game, type = "module") {
  const root = folder({ "package.json": JSON.stringify({ type }) });
  expect(builtGames(root, ["export", game, "--out", game, "--seed", "1"]).status).toBe(0);
  const at = (name) => join(root, game, name);
  const names = readdirSync(at(""), { recursive: true }).filter((name) => statSync(at(name)).isFile());
  const node = (name, input) => spawnSync(process.execPath, [at(name)], { input, encoding: "utf8" });
  return {
    root,
    at,
    names,
    read: (name) => readFileSync(at(name), "utf8"),
    cases: names.filter((name) => name.endsWith(".in")).map((name) => name.slice(0, -3)),
    solve: (input) => node(SOLUTION, input),
    validate: (input) => node(VALIDATOR, input).status,
  };
}

/** Inputs that the engine would forgive or cannot play, each made from the first sample. */
const NOT_VALID = {
  platform: (sample) => [
    sample.replace(/"inputs":"\w+"/, '"inputs":"UUUUUUUUUU"'),
    sample.replace(/\w"\}/, '"}'),
    sample.replace("°", "º"),
    sample + sample,
  ],
  hoverboards: (sample) => [
    `0${sample}`,
    sample.replace("Action 1 ", "Action 01 "),
    sample.replace("Action 1 ", "Action 0 "),
    sample.replace("ramp_up", "ramp-up"),
    sample.replace("Johnny", "Johnny B"),
    sample.replace("7", "6"),
    sample.replace(" |", "|"),
  ],
  pacman: () => ["Dot,PowerPellet\n", "Dot,,Dot\n", "Dot, Dot\n", "Dot,\n", "dot\n", "Dot\nDot\n", "Dto\n"],
};

describe.each(Object.keys(NOT_VALID))("the exported %s", { timeout: 300_000 }, (game) => {
  it("has a validator that accepts every case, and a solution that answers it", () => {
    const { at, cases, read, solve, validate } = exported(game);
    expect(cases.length).toBeGreaterThan(20);
    expect(statSync(at(SOLUTION)).size).toBeLessThan(128 * 1024);
    const [validator, solution] = [VALIDATOR, SOLUTION].map(read).map(inProcess);
    for (const name of cases) {
      expect(validator(read(`${name}.in`)).status, name).toBe(VALID);
      expect(solution(read(`${name}.in`)), name).toEqual({ status: 0, stdout: read(`${name}.ans`) });
    }
    const largest = cases.toSorted((a, b) => read(`${a}.in`).length - read(`${b}.in`).length).at(-1);
    expect(validate(read(`${largest}.in`))).toBe(VALID);
    expect(solve(read(`${largest}.in`))).toMatchObject({ status: 0, stdout: read(`${largest}.ans`) });
  });

  it("has a validator that refuses junk, untidy inputs and illegal ones", () => {
    const { read, validate } = exported(game, "commonjs");
    const sample = read("data/sample/1.in");
    expect(validate(sample)).toBe(VALID);
    const junk = ["", "\n", RANDOM_BYTES, `${sample}junk\n`, ` ${sample}`, `\ufeff${sample}`, sample.trimEnd()];
    const lineEnds = [" \n", "\n\n", "\r\n"].map((end) => sample.replaceAll("\n", end));
    for (const input of [...junk, ...lineEnds, ...NOT_VALID[game](sample)]) {
      expect(validate(input), JSON.stringify(input)).toBe(INVALID);
    }
  });
});

it.skipIf(isMissing("python3"))("has an output validator that compares as check does", { timeout: 300_000 }, () => {
  const { root, at, cases, read } = exported("hoverboards");
  const judge = (name, input, ...flags) => {
    const args = [at("output_validators/compare/validator.py"), at(`${name}.in`), at(`${name}.ans`), `${root}/`];
    return spawnSync("python3", [...args, ...flags], { input }).status;
  };
  for (const name of cases) expect(judge(name, read(`${name}.ans`)), name).toBe(VALID);

  const name = "data/sample/1";
  const answer = read(`${name}.ans`);
  const trimmed = answer.replace(/ +$/gm, "");
  const outputs = [
    ...["\r\n", "\r", " \n", "\f", "\n\n"].map((end) => answer.replaceAll("\n", end)),
    ...[answer.trimEnd(), answer.trimStart(), answer.toUpperCase(), `${answer}\n`, trimmed, "", RANDOM_BYTES],
  ];
  for (const output of outputs) {
    const differs = hoverboards().compare(read(`${name}.in`), String(output)) !== undefined;
    expect(judge(name, output), JSON.stringify(output)).toBe(differs ? INVALID : VALID);
  }
  expect(judge(name, trimmed)).toBe(INVALID);
  expect(readFileSync(join(root, "teammessage.txt"), "utf8")).toContain("Only trailing spaces differ");
  expect(judge(name, trimmed, "ignore_trailing_space")).toBe(VALID);
});

it("zips the folder's files at the root, with the same bytes in any time zone", () => {
  const { root, names, read } = exported("pacman");
  const zipIn = (TZ) => {
    expect(builtGames(root, ["export", "pacman", "--out", "pacman.zip", "--seed", "1", "--force"], { TZ }).status).toBe(
      0,
    );
    return readFileSync(join(root, "pacman.zip"));
  };
  const zip = zipIn("Asia/Tokyo");
  expect(zipIn("America/Lima").equals(zip)).toBe(true);
  const unzipped = Object.entries(unzipSync(zip)).map(([name, bytes]) => [name, Buffer.from(bytes).toString()]);
  expect(Object.fromEntries(unzipped)).toEqual(Object.fromEntries(names.map((name) => [name, read(name)])));
});

it("writes nothing over a file without --force, and notes what would trouble a judge", () => {
  const root = folder();
  mkdirSync(join(root, "Week-1/data/secret"), { recursive: true });
  for (const name of ["problem.html", "data/secret/mine.in"]) writeFileSync(join(root, "Week-1", name), "mine");
  expect(builtGames(root, ["export", "pacman", "--out", "Week-1"])).toMatchObject({ status: 2 });
  expect(existsSync(join(root, "Week-1/problem.yaml"))).toBe(false);

  const { status, stderr } = builtGames(root, ["export", "pacman", "--out", "Week-1", "--force"]);
  expect(status).toBe(0);
  expect(stderr).toContain("1 other case, such as data/secret/mine.in");
  expect(stderr).toContain('rename "Week-1" for Kattis');
  expect(builtGames(root, ["export", "pacman", "--out", "Week-1.zip"]).stderr).not.toContain("Kattis");
});
