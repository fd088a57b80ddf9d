import { readdirSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { printable } from "@games/core-text";
import type { Kata } from "@games/core-text/check";
import type { Io } from "../../io/io";
import { readSource } from "../../io/source";
import { usageError } from "../../io/stop";

const INPUT = /\.inp?$/i;
const NO_INPUT = /\.(ans|out|cor|md|ya?ml)$/i;

/** A folder's `.in` and `.inp` files, at any depth; or, if it has none, all but its answers and notes. */
function inputFiles(folder: string): string[] {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => !path.split(sep).some((part) => part.startsWith(".")))
    .map((path) => join(folder, path))
    .filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile())
    .sort(new Intl.Collator("en", { numeric: true }).compare);
  const named = files.filter((path) => INPUT.test(path));
  return named.length > 0 ? named : files.filter((path) => !NO_INPUT.test(path));
}

/** The cases in a user's file or folder. */
export async function readCases(path: string, kata: Kata, io: Io): Promise<string[]> {
  const files = statSync(path, { throwIfNoEntry: false })?.isDirectory() ? inputFiles(path) : [path];
  if (files.length === 0) throw usageError(`${printable(path)} holds no inputs`, "Put files such as 1.in there.");
  const cases: string[][] = [];
  for (const file of files) cases.push((await readSource(file, io)).read((text) => kata.cases(text)));
  return cases.flat();
}
