import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { run } from "../src/commands/dispatch";

export const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
export const example = (name) => path(`../../../examples/${name}`);

/** Runs a command with no process. With no `stdin`, standard input is a terminal. */
export async function games(
  argv,
  { stdin, terminal, colour = false, platform = process.platform, signal = new AbortController().signal } = {},
) {
  const written = { stdout: "", stderr: "" };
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
    platform,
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
