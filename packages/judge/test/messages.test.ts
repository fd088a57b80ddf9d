import { resolve } from "node:path";
import { describe, expect, it } from "vitest";
import { namesIn } from "../src/languages/c/build";
import { withMissingFile } from "../src/node/runners/missing-file";

const folder = resolve("/copy/bin/Debug");
const notesFor = (outcome) =>
  withMissingFile({ fault: "crash", stdout: "", stderr: "", ...outcome }, "Dot", [folder]).notes;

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
    expect(notesFor({ stderr })).toMatchObject([{ kind: "cause" }, { option: "input-file", value: "in.txt" }]);
  });

  it("is told apart from a path that no option can supply", () => {
    const stderr = String.raw`No such file or directory: 'C:\\kata\\in.txt'`;
    expect(notesFor({ stderr })).toEqual([{ kind: "cause", text: expect.stringContaining("C:\\kata\\in.txt") }]);
    expect(notesFor({ stderr: "No such file or directory: 'Dot'" })[0].text).toContain("for the name of a file");
  });

  it("is no cause if the program goes on to answer", () => {
    expect(notesFor({ fault: undefined, stdout: "41", stderr: "in.txt: No such file" })[0].kind).toBe("warning");
  });
});

it.each([
  "main.cpp:(.text+0x5): undefined reference to `Game::play[abi:cxx11](std::vector<int>)'",
  "main.cpp:(.text+0x5): referencia a `Game::play(int)' sin definir",
  "ld.lld: error: undefined symbol: play",
  'Undefined symbols for architecture arm64:\n  "_play", referenced from:',
])("reads the missing name in: %s", (message) => {
  expect(namesIn(message, [{ text: "struct Game { int play(std::vector<int>); }; int main();" }])).toEqual(["play"]);
});
