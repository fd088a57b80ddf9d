import { resolve } from "node:path";
import { compareText } from "@games/core-text/check";
import { describe, expect, it } from "vitest";
import { missingNames } from "../src/node/build/c";
import { missesFile } from "../src/node/runners/missing-file";
import { habitsOf } from "../src/node/sources/habits";
import { explainOutput } from "../src/source/output-hints";

const kata = { readings: [""], answer: () => "42\n", compare: (_, output) => compareText("42\n", output) };
const root = resolve("/copy");
const folder = resolve(root, "bin/Debug");

function hintsFor(outcome, source) {
  const entry = { path: "a.c", text: source, content: source?.includes("\uFFFD") ? new Uint8Array() : source };
  const habits = source === undefined ? undefined : habitsOf({ entry, files: [entry] }, []);
  const run = { fault: "crash", exit: "", stdout: "", stderr: "", ...outcome };
  const missing = missesFile(run, { kata, input: "Dot", folder, root, habits });
  return missing ?? explainOutput(kata, "Dot", run).hints?.[0] ?? habits?.warnings[0];
}

describe("a missing file", () => {
  it.each([
    "Error: ENOENT: no such file or directory, open 'in.txt'",
    `Error: ENOENT: no such file or directory, open '${resolve(folder, "in.txt")}'`,
    "FileNotFoundError: [Errno 2] No such file or directory: 'in.txt'",
    'Exception in thread "main" java.io.FileNotFoundException: in.txt (No such file or directory)',
    "java.io.FileNotFoundException: in.txt (The system cannot find the file specified)",
    "java.nio.file.NoSuchFileException: in.txt",
    `System.IO.FileNotFoundException: Could not find file '${resolve(folder, "in.txt")}'.`,
    "a.rb:1:in `read': No such file or directory @ rb_sysopen - in.txt (Errno::ENOENT)",
    "PHP Warning:  fopen(in.txt): Failed to open stream: No such file or directory",
    "panic: open in.txt: no such file or directory",
    "cat: in.txt: No such file or directory",
    "awk: cannot open in.txt (No such file or directory)",
    "sh: 1: cannot open in.txt: No such file",
  ])("is named after: %s", (stderr) => {
    expect(hintsFor({ stderr })).toMatch(/add --input-file in\.txt\.$/);
  });

  it("is told apart from a path that no option can supply", () => {
    const stderr = String.raw`No such file or directory: 'C:\\kata\\in.txt'`;
    expect(hintsFor({ stderr })).toMatch(/C:\\kata\\in\.txt\. .*absolute path.*just in\.txt/);
    expect(hintsFor({ stderr: "No such file or directory: 'Dot'" })).toContain("for the name of a file");
  });

  it("is not blamed where the program can read standard input instead", () => {
    expect(hintsFor({}, 'fopen("in.txt", "r")')).toContain("--input-file in.txt");
    expect(hintsFor({}, 'fopen("in.txt", "r") || stdin')).toBeUndefined();
    expect(hintsFor({ fault: undefined, stdout: "41", stderr: "in.txt: No such file" }, "stdin")).toBeUndefined();
  });
});

it.each([
  ["42\nPress any key", /waits for a key/],
  ["Enter the course: 42\n", /a prompt before it/],
  ["421\nPress any key", /^$/],
  ["Enter the course: 41\n", /^$/],
  ["Enter the course: 142\n", /^$/],
])("speaks of a prompt only beside the right answer: %j", (stdout, hint) => {
  expect(hintsFor({ fault: undefined, stdout }) ?? "").toMatch(hint);
});

it("names a source's encoding only if that can change its result", () => {
  expect(hintsFor({}, 'tile == "\uFFFD"')).toContain("UTF-8");
  expect(hintsFor({}, "// Jos\uFFFD")).toBeUndefined();
});

it.each([
  "main.cpp:(.text+0x5): undefined reference to `Game::play[abi:cxx11](std::vector<int>)'",
  "ld.lld: error: undefined symbol: play",
  'Undefined symbols for architecture arm64:\n  "_play", referenced from:',
])("reads the missing name in: %s", (message) => {
  expect(missingNames(message)).toEqual(["play"]);
});
