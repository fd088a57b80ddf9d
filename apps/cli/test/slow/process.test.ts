import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { describe, expect, it, vi } from "vitest";
import { folder, path } from "../games";

const CLI = path("../dist/games.cjs");

/** Runs a shell line in which `games` is the built CLI, with a small heap. */
function shell(line, files) {
  const script = `games() { "${process.execPath}" --max-old-space-size=200 "${CLI}" "$@"; }; ${line}`;
  return spawnSync("sh", ["-c", script], { cwd: folder(files), encoding: "utf8" });
}

// 100 kB of input, and 500 MB of output.
const CROWD = `10\n${`${" ".repeat(9998)}|\n`.repeat(9)}${"_".repeat(9998)}|\n${"Participant A\n".repeat(5000)}`;

describe.skipIf(process.platform === "win32")("the built CLI", { timeout: 120_000 }, () => {
  it.each(["yes Dot | games pacman", "games pacman /dev/zero"])("refuses endless input: %s", (line) => {
    expect(shell(line)).toMatchObject({ status: 2, stderr: expect.stringContaining("256 MiB") });
  });

  it("refuses a file of 300 MiB", () => {
    const file = join(folder({ large: "" }), "large");
    truncateSync(file, 300 * 2 ** 20);
    expect(shell(`games hoverboards ${file}`)).toMatchObject({ status: 2, stderr: expect.stringContaining("256 MiB") });
  });

  it.each(
    [
      ["pacman", `${"Dot,".repeat(12_500_000)}Dto`, "1:50000001"],
      ["platform", `___\n${"U".repeat(50_000_000)}X`, "2:50000001"],
      ["hoverboards", `1\n${"_".repeat(50_000_000)}x|`, "2:50000001"],
    ].map(([game, input, place]) => ({ game, input, place })),
  )("$game keeps the error short for a typo at the end of a 50 MB line", ({ game, input, place }) => {
    const { status, stderr } = shell(`games ${game} input`, { input });
    expect([status, stderr.startsWith(`input:${place}: `), stderr.length < 400]).toEqual([2, true, true]);
  });

  it("streams 500 MB into a slow reader", () => {
    const { stdout } = shell("games hoverboards crowd | (sleep 2; wc -c)", { crowd: CROWD });
    expect(Number(stdout)).toBe(5000 * (100_000 + "A score is 0\n".length));
  });

  it("stops quietly when the reader closes the pipe", () => {
    expect(shell("(games hoverboards crowd; echo $? >&2) | head -1 | wc -c", { crowd: CROWD })).toMatchObject({
      stderr: "0\n",
    });
  });

  it("says that standard input is a folder, and that the disk is full", () => {
    expect(shell("games pacman < .").stderr).toContain("stdin: this is a folder");
    if (process.platform === "linux")
      expect(shell("echo Dot | games pacman > /dev/full")).toMatchObject({
        status: 2,
        stderr: expect.stringContaining("no space"),
      });
  });

  it.each([
    ["SIGINT", 130],
    ["SIGQUIT", 131],
    ["SIGTERM", 143],
    ["SIGHUP", 129],
  ])("leaves no process and no file when a check gets %s", async (signal, status) => {
    const [temporary, root] = [folder(), folder()];
    const program = ["sh", "-c", `sleep 100 & echo $! > ${root}/pid; wait`, "{}"];
    const child = spawn(process.execPath, [CLI, "check", "pacman", "--timeout", "100", "--", ...program], {
      env: { ...process.env, TMPDIR: temporary },
    });
    await vi.waitFor(() => expect(readFileSync(join(root, "pid"), "utf8")).toMatch(/^\d+\n/), { timeout: 30_000 });
    child.kill(signal);
    expect([(await once(child, "exit"))[0], readdirSync(temporary)]).toEqual([status, []]);
    const pid = readFileSync(join(root, "pid"), "utf8").trim();
    await vi.waitFor(() => expect(shell(`ps -o stat= -p ${pid}`).stdout).toMatch(/^(Z.*\n)?$/), { timeout: 10_000 });
  });

  it("gives no time-out for the time that a check was suspended", async () => {
    const root = folder({ "1.in": "Dot", started: "" });
    const program = ["sh", "-c", "echo yes > started; while [ ! -e go ]; do sleep 0.1; done; sleep 0.2; echo 5010 0"];
    const child = spawn(
      process.execPath,
      [CLI, "check", "pacman", "--cases", "1.in", "--timeout", "3", "--", ...program],
      { cwd: root },
    );
    await vi.waitFor(() => expect(readFileSync(join(root, "started"), "utf8")).toBe("yes\n"), { timeout: 30_000 });
    child.kill("SIGSTOP");
    await setTimeout(4000);
    writeFileSync(join(root, "go"), "");
    child.kill("SIGCONT");
    expect([await text(child.stdout), child.exitCode ?? (await once(child, "exit"))[0]]).toEqual([
      expect.stringMatching(/^Passed 1 case\./),
      0,
    ]);
  });

  it("loads many plays on one long level in little memory", () => {
    const plays = `_!${"_".repeat(100_000)}\n${"F\n".repeat(20_000)}`;
    const files = { "1.in": plays, "1.ans": "Game over! Your score: 0!\n".repeat(20_000) };
    const { status, stdout, stderr } = shell("games check platform --cases 1.in -- echo wrong", files);
    expect([status, stdout]).toEqual([1, expect.stringContaining("1.in, case 1 of 20000")]);
    expect(stderr).not.toContain("warning");
  });

  it("writes no cut-off case when a file is too large for the disk", () => {
    const { stdout, stderr } = shell(
      "trap '' XFSZ; ulimit -f 1; games generate pacman --size 9999 --seed 1 --out a; ls -A",
    );
    expect([stdout, stderr]).toEqual(["", expect.stringContaining("cannot write to a/pacman-001.in: file too large")]);
  });

  it.runIf(process.platform === "linux")("refuses a folder that the system will not create", () => {
    expect(shell("games generate pacman --seed 1 --out /proc/new/tests")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("cannot write to"),
    });
  });

  it.each(["play platform --seed 1", "replay platform level", "check pacman --watch -- sh level"])(
    "ends quietly when the terminal closes during %s",
    (line) => {
      const { stdout } = shell(`python3 ${path("slow/close-terminal.py")} ${process.execPath} ${CLI} ${line}`, {
        level: "___\nJ",
      });
      expect(stdout).toMatch(/^(0|129) /);
      expect(stdout).not.toMatch(/EIO|Error|Assertion/);
    },
  );

  describe("with a kata of the user's own", () => {
    const files = {
      "sum.mjs": `await null;
        export default {
          generate: (seed, growth) => \`\${seed % 7} \${Math.round(100 * growth)}\\n\`,
          answer: (input) => \`\${input.split(" ").map(Number).reduce((a, b) => a + b)}\\n\`,
        };`,
      "sum.cjs": 'exports.kata = { examples: ["1 2"], readings: [], answer: () => "3" };',
      "broken.mjs":
        'export default { examples: ["1 2", "3 4"],\n answer: (input) => input === "1 2" ? "3" : input.a.b };',
      "right.js": 'const [a, b] = require("fs").readFileSync(0, "utf8").split(" "); console.log(+a + +b);',
      "wrong.js": 'const [a, b] = require("fs").readFileSync(0, "utf8").split(" "); console.log(+a + (b % 50));',
    };

    it.each([
      ["./sum.mjs right.js", 0, /^20 of 20 checkpoints.*\nPassed 25 cases/s],
      ["sum.cjs right.js", 0, /^1 of 1 checkpoint.*\nPassed 1 case/s],
      [
        "./sum.mjs wrong.js",
        1,
        /^15 of 20 checkpoints.*\nWrong answer.*games check \.\/sum\.mjs --count 5 wrong\.js\n$/s,
      ],
      ["./broken.mjs right.js", 2, /^\.\/broken\.mjs:2:\d+: .*TypeError/m],
    ])("games check %s", (line, status, output) => {
      const result = shell(`games check ${line} --count 5`, files);
      expect([result.status, result.stdout + result.stderr]).toEqual([status, expect.stringMatching(output)]);
    });
  });
});
