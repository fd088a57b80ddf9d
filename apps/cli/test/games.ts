import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { run } from "../src/commands/dispatch";

export const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
export const example = (name) => path(`../../../examples/${name}`);

/** Runs a command with no process. With no `stdin`, standard input is a terminal. `written` fills as it runs. */
export async function games(
  argv,
  { stdin, terminal, colour = false, written = { stdout: "", stderr: "" }, signal = new AbortController().signal } = {},
) {
  const sink = (name, isTerminal) => ({
    isTerminal,
    colour,
    columns: 80,
    write(piece) {
      written[name] += Buffer.from(piece).toString();
    },
  });
  const status = await run(argv, {
    name: "games",
    platform: process.platform,
    stdout: sink("stdout", terminal !== undefined),
    stderr: sink("stderr", false),
    stdin: () => (stdin === undefined ? undefined : Readable.from([Buffer.from(stdin)])),
    terminal: async () => terminal,
    interruption: () => signal,
  });
  return { status, ...written };
}

/** A folder that lasts as long as the test, holding some files. */
export function folder(files = {}) {
  const root = mkdtempSync(join(tmpdir(), "games-test-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  return root;
}

/** Runs `games check --json`, and returns its report, with whatever went to standard error as `notes`. */
export async function check(...argv) {
  const { status, stdout, stderr } = await games(["check", "--json", ...argv]);
  expect(stdout, stderr).toMatch(/^\{.*\}\n$/);
  const report = JSON.parse(stdout);
  expect(status).toBe(report.passed ? 0 : 1);
  return { ...report, notes: stderr };
}

export const solutionText = (name) => readFileSync(path(`solutions/${name}`), "utf8");
