// How fast the CLI checks one program, and grades a class.
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Benchmark, Trial } from "./benchmark";
import { type Command, output } from "./measure";
import { path } from "./paths";

const TIMEOUT_SECONDS = "5";
const ONE_TIMEOUT: Command = ["sleep", TIMEOUT_SECONDS];
const CLASS_SIZE = 30;
const EXTENSIONS = { javascript: "cjs", typescript: "ts", python: "py" };
const JAVA_END = '"\\nLives gained: " + points / 10000);';
const ENDS_ITS_HOST = "Runtime.getRuntime().addShutdownHook(new Thread());";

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

/** Compiles a file, if its language needs that, and gives the command that runs it. */
type Build = (source: string, folder: string) => Command;
/** A text in a program, and what takes its place. In that, `$&` is the text itself. */
type Change = readonly [string, string];

/** Copies one of our programs into a new folder of its own inside `folder`, and gives its path. */
function copyOf(name: string, folder: string, [before, after]: Change = ["", ""]): string {
  const text = readFileSync(path(`bench/programs/${name}`), "utf8");
  if (!text.includes(before)) throw new Error(`${name} has no ${before}`);
  const file = join(mkdtempSync(join(folder, "program-")), name);
  writeFileSync(file, text.replace(before, after));
  return file;
}

/** A right Pac-Man program. The check's time includes compiling, and the loop's does not. */
function checkingWhole(name: string, bound: number, file: string, build: Build, change?: Change): Benchmark {
  function prepare(games: Command, folder: string): Trial {
    const source = copyOf(file, folder, change);
    const command = [...games, "check", "pacman", source];
    const { cases } = JSON.parse(output([...command, "--json"]));
    return { command, yardstick: [...shellLoop(games, "pacman", cases, folder), ...build(source, folder)] };
  }
  return { name, against: "a shell loop", bound, rounds: 2, prepare };
}

/** A Hoverboards program whose mistake must be found, confirmed and shrunk. */
function checkingWrong(games: Command, folder: string): Trial {
  const wrong = copyOf("Hoverboards.java", folder, ["score += y;", "if (glyph != '.') $&"]);
  const check = [...games, "check", "hoverboards"];
  const command = mayFail([...check, wrong]);
  const mistakes = JSON.parse(output([...command, "--json"])).failure?.mistakes;
  if (String(mistakes) !== "jump-not-scored") throw new Error(`The mistakes are ${mistakes}, not jump-not-scored.`);
  return { command, yardstick: [...check, copyOf("Hoverboards.java", folder)] };
}

function javascript(source: string): Command {
  return [process.execPath, source];
}

/** The interpreter itself, because a version manager's shim would slow the loop down. */
function python(source: string): Command {
  return [output(["python3", "-c", "import sys; print(sys.executable)"]).trim(), source];
}

function java(source: string, folder: string): Command {
  output(["javac", "-d", folder, source]);
  return ["java", "-cp", folder, "Pacman"];
}

function csharp(source: string, parent: string): Command {
  // A project takes all the sources under its folder.
  const folder = mkdtempSync(join(parent, "project-"));
  const dotnet = ["env", "DOTNET_CLI_TELEMETRY_OPTOUT=1", "DOTNET_GENERATE_ASPNET_CERTIFICATE=false", "dotnet"];
  const framework = `net${Number.parseInt(output([...dotnet, "--version"]), 10)}.0`;
  const settings = { OutputType: "Exe", TargetFramework: framework, ImplicitUsings: "enable", UseAppHost: "false" };
  const properties = Object.entries(settings).map(([key, value]) => `<${key}>${value}</${key}>`);
  const project = join(folder, "Pacman.csproj");
  writeFileSync(
    project,
    `<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>${properties.join("")}</PropertyGroup></Project>`,
  );
  copyFileSync(source, join(folder, "Pacman.cs"));
  // It needs no package, so any folder will do as their source.
  output([...dotnet, "build", project, "--source", folder, "--disable-build-servers", "--output", join(folder, "out")]);
  return ["dotnet", join(folder, "out/Pacman.dll")];
}

/** The program is a right one, except that it never returns when `condition` holds. */
function hanging(name: string, verb: "check" | "grade", condition: string, bound: number): Benchmark {
  function prepare(games: Command, folder: string): Trial {
    const file = copyOf("platform.cjs", folder, ["let score = 0;", `$& while (${condition});`]);
    const command = [...games, verb, "platform", verb === "check" ? file : dirname(file), "--timeout", TIMEOUT_SECONDS];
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
  checkingWhole("check-whole-javascript", 0.3, "pacman.cjs", javascript),
  checkingWhole("check-whole-python", 0.3, "pacman.py", python),
  checkingWhole("check-whole-java", 0.15, "Pacman.java", java),
  checkingWhole("check-whole-csharp", 0.3, "Pacman.cs", csharp),
  checkingWhole("check-java-that-exits", 0.15, "Pacman.java", java, [JAVA_END, "$& System.exit(0);"]),
  // A check that never tried a host took 0.72 of the loop's time. Trying one in vain may add a fifth.
  checkingWhole("check-java-without-host", 0.86, "Pacman.java", java, [JAVA_END, `$& ${ENDS_ITS_HOST}`]),
  { name: "check-wrong-java", against: "a right program", bound: 2, rounds: 2, prepare: checkingWrong },
  hanging("check-hangs-always", "check", "true", 3),
  hanging("check-hangs-sometimes", "check", 'inputs.includes("UU")', 1.8),
  hanging("grade-hangs-always", "grade", "true", 3),
  { name: "grade-class", against: `${CLASS_SIZE} checks in turn`, bound: 1.2, rounds: 1, prepare: grading },
];
