// How fast the CLI checks one program, and grades a class.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Benchmark, Trial } from "./benchmark";
import { type Command, output } from "./measure";
import { path } from "./paths";

const TIMEOUT_SECONDS = "5";
const ONE_TIMEOUT: Command = ["sleep", TIMEOUT_SECONDS];
const CLASS_SIZE = 30;
const EXTENSIONS = { javascript: "cjs", typescript: "ts", python: "py" };

const solution = (extension: string): string => path(`bench/programs/platform.${extension}`);
const PROGRAM: Command = [process.execPath, solution("cjs")];

/** Accepts exit status 1, which is that of a failed check. */
const mayFail = (command: Command): Command => ["sh", "-c", '"$@"; [ $? -le 1 ]', "sh", ...command];

/** Throws unless the command's reports have these verdicts, in order. */
function expectVerdicts(command: Command, expected: readonly string[]): void {
  const verdicts = output(mayFail([...command, "--json"]))
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line))
    .map(({ passed, failure }) => (passed ? "passed" : failure?.verdict));
  if (String(verdicts) !== String(expected)) throw new Error(`The verdicts are ${verdicts}, not ${expected}.`);
}

/** A right program passes, so exit status 0 is the check of its answer. */
function checking(name: string, bound: number, program: Command): Benchmark {
  function prepare(games: Command, folder: string): Trial {
    const yardstick = [...shellLoop(games, "platform", 100, folder), ...PROGRAM];
    return { command: [...games, "check", "platform", ...program], yardstick };
  }
  return { name, against: "100 starts of Node.js", bound, rounds: 2, prepare };
}

/** A command that runs the words after it on each of `count` cases in turn. */
function shellLoop(games: Command, game: string, count: number, folder: string): Command {
  const cases = join(folder, "cases");
  output([...games, "generate", game, "--seed", "1", "--count", String(count), "--out", cases]);
  return ["sh", "-c", 'cd "$0"; for file in *.in; do "$@" < "$file" || exit 1; done', cases];
}

/** The check's time includes compiling, and the loop's does not. `build` compiles a file, and gives what runs it. */
function checkingWhole(name: string, file: string, build: (source: string, folder: string) => Command): Benchmark {
  function prepare(games: Command, folder: string): Trial {
    const source = path(`bench/programs/${file}`);
    const command = [...games, "check", "pacman", source];
    const { cases } = JSON.parse(output([...command, "--json"]));
    return { command, yardstick: [...shellLoop(games, "pacman", cases, folder), ...build(source, folder)] };
  }
  return { name, against: "a shell loop", bound: 1.2, rounds: 2, prepare };
}

/** The interpreter itself, because a version manager's shim would slow the loop down. */
function python(source: string): Command {
  return [output(["python3", "-c", "import sys; print(sys.executable)"]).trim(), source];
}

function java(source: string, folder: string): Command {
  output(["javac", "-d", folder, source]);
  return ["java", "-cp", folder, "Pacman"];
}

function csharp(source: string, folder: string): Command {
  const framework = `net${Number.parseInt(output(["dotnet", "--version"]), 10)}.0`;
  const settings = { OutputType: "Exe", TargetFramework: framework, ImplicitUsings: "enable", UseAppHost: "false" };
  const properties = Object.entries(settings).map(([key, value]) => `<${key}>${value}</${key}>`);
  const project = join(folder, "Pacman.csproj");
  writeFileSync(
    project,
    `<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>${properties.join("")}</PropertyGroup></Project>`,
  );
  copyFileSync(source, join(folder, "Pacman.cs"));
  // It needs no package, so any folder will do as their source.
  output(["dotnet", "build", project, "--source", folder, "--disable-build-servers", "--output", join(folder, "out")]);
  return ["dotnet", join(folder, "out/Pacman.dll")];
}

/** The program is a right one, except that it never returns when `condition` holds. */
function hanging(name: string, verb: "check" | "grade", condition: string, bound: number): Benchmark {
  function prepare(games: Command, folder: string): Trial {
    const file = join(folder, "hangs.cjs");
    const source = readFileSync(solution("cjs"), "utf8");
    writeFileSync(file, source.replace("let score = 0;", `$& while (${condition});`));
    const command = [...games, verb, "platform", verb === "check" ? file : folder, "--timeout", TIMEOUT_SECONDS];
    expectVerdicts(command, ["time-out"]);
    return { command: mayFail(command), yardstick: ONE_TIMEOUT };
  }
  return { name, against: "one time-out", bound, rounds: 1, prepare };
}

/** Equal numbers of students write in each language, and every fourth one has a coin's value wrong. */
function grading(games: Command, folder: string): Trial {
  const submissions = join(folder, "class");
  mkdirSync(submissions);
  const extensions = Object.values(EXTENSIONS);
  const verdicts = Array.from({ length: CLASS_SIZE }, (_, student) => {
    const extension = extensions[student % extensions.length] as string;
    const source = readFileSync(solution(extension), "utf8");
    const isWrong = student % 4 === 0;
    const file = join(submissions, `student-${String(student).padStart(2, "0")}.${extension}`);
    writeFileSync(file, isWrong ? source.replace("50", "55") : source);
    return isWrong ? "wrong-answer" : "passed";
  });
  const command = [...games, "grade", "platform", submissions];
  expectVerdicts(command, verdicts);
  const loop = 'for file in "$0"/*; do "$@" "$file"; [ $? -le 1 ] || exit 1; done';
  return { command: mayFail(command), yardstick: ["sh", "-c", loop, submissions, ...games, "check", "platform"] };
}

export const JUDGING: readonly Benchmark[] = [
  checking("check-command", 1.1, ["--", ...PROGRAM]),
  checking("check-javascript", 0.2, [solution(EXTENSIONS.javascript)]),
  checking("check-typescript", 0.4, [solution(EXTENSIONS.typescript)]),
  checking("check-python", 0.4, [solution(EXTENSIONS.python)]),
  checkingWhole("check-whole-python", "pacman.py", python),
  checkingWhole("check-whole-java", "Pacman.java", java),
  checkingWhole("check-whole-csharp", "Pacman.cs", csharp),
  hanging("check-hangs-always", "check", "true", 3),
  hanging("check-hangs-sometimes", "check", 'inputs.includes("UU")', 1.8),
  hanging("grade-hangs-always", "grade", "true", 3),
  { name: "grade-class", against: `${CLASS_SIZE} checks in turn`, bound: 1.2, rounds: 1, prepare: grading },
];
