import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { compareText, cuts } from "@games/core-text/check";
import { afterEach, beforeEach, expect, vi } from "vitest";
import { LANGUAGES } from "../src";

/** A kata of the tests' own: print the input back. */
export const echo = {
  examples: ["a\n"],
  generate: (seed, growth) => `${"ab".repeat(1 + Math.round(growth * 9))}${seed}\n`,
  cases: (text) => [text],
  answer: (input) => input,
  compare: compareText,
  *shrink(input) {
    for (const [start, end] of cuts(input.length - 1)) yield input.slice(0, start) + input.slice(end);
  },
};

/** A folder of the running test's own. Its subfolder `tmp` is the temporary folder, and must end up empty. */
export let root: string | undefined;

/** Gives each of a file's tests its `root`. */
export function useScratch() {
  beforeEach(() => {
    root = mkdtempSync(join(tmpdir(), "judge-test-"));
    mkdirSync(join(root, "tmp"));
    vi.stubEnv("TMPDIR", join(root, "tmp"));
  });
  afterEach(() => {
    vi.unstubAllEnvs();
    const leftBehind = readdirSync(join(root, "tmp"));
    rmSync(root, { recursive: true });
    root = undefined;
    expect(leftBehind).toEqual([]);
  });
}

/** Writes files into a folder with a space in its name, and gives the path of the first. */
export function write(files) {
  const paths = Object.entries(files).map(([name, content]) => {
    const path = join(root, "my kata", name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  });
  return paths[0];
}

export async function expectAllDead(file) {
  const pids = readFileSync(file, "utf8").trim().split("\n");
  const alive = () =>
    spawnSync("ps", ["-o", "stat=", "-p", pids.join(",")], { encoding: "utf8" }).stdout.replace(/^Z.*\n/gm, "");
  await vi.waitFor(() => expect(alive()).toBe(""), { timeout: 10_000 });
}

const installed = new Map();

/** Skips a test, with a note, if its language is not installed. With GAMES_REQUIRE_TOOLS set, it fails instead. */
export function skipWithout(id, skip) {
  const { tool } = LANGUAGES.find((language) => language.id === id);
  if (tool === undefined || process.env.GAMES_REQUIRE_TOOLS) return;
  const commands = [...tool.commands, ...(tool.windowsCommands ?? [])];
  if (!installed.has(id))
    installed.set(
      id,
      commands.some((command) => spawnSync(command, tool.probe).status === 0),
    );
  if (!installed.get(id)) skip(`${tool.name} is not installed`);
}
