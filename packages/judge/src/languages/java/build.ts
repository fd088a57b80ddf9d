import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { basename, delimiter, dirname, join, relative } from "node:path";
import { writeWithFolders } from "../../system/workspace";
import { type Build, type Builder, CompileError } from "../builder";
import { type Outline, outline } from "../outline";
import { type SourceFile, stem } from "../source-file";
import { JVM_OPTIONS } from "./row";

const ENCODINGS = ["file", "stdin", "stdout", "stderr"].map((name) => `-D${name}.encoding=UTF-8`);
const RUN_OPTIONS = [...JVM_OPTIONS, ...ENCODINGS, "-Djava.io.tmpdir=."];

/** The classes with a `main`, as the `java` command wants them, such as `kata.Game$Start`. */
export function javaStarts(file: SourceFile): string[] {
  const own = outline(file);
  // Since Java 25, `main` needs no class around it.
  const classes = new Set(own.mains.map((scopes) => scopes.join("$") || stem(file.path)));
  const isNamesake = (name: string): number => Number(name === (own.publicType ?? stem(file.path)));
  const prefix = packageOf(own) && `${packageOf(own)}.`;
  return [...classes].sort((a, b) => isNamesake(b) - isNamesake(a)).map((name) => prefix + name);
}

export async function buildJava(builder: Builder): Promise<Build> {
  const javac = await builder.findTool();
  const { entry, start, files, job } = builder;
  const needed = neededFiles(outline(entry), files.slice(1).map(outline));
  // A public class must be in a file of its own name, so each file is renamed, in a folder of its own.
  const copies = needed.map(({ file, publicType }, index) => {
    const path = join(job.folder, `source-${index}`, `${publicType ?? stem(file.path)}.java`);
    return { path: writeWithFolders(path, file.text), original: builder.nameOf(file) };
  });
  const classes = join(job.folder, "classes");
  mkdirSync(classes);
  const options = [...JVM_OPTIONS.map((option) => `-J${option}`), "-encoding", "UTF-8", "-nowarn", "-proc:none"];
  const paths = ["-cp", classes, "-d", classes, ...copies.map(({ path }) => path)];
  const message = await builder.tryToCompile([javac, ...options, ...paths]);
  if (message !== undefined) {
    throw new CompileError(copies.reduce((text, { path, original }) => text.split(path).join(original), message));
  }
  if (start === "") {
    const name = basename(entry.path);
    throw new CompileError(
      `${name} has no main method. A Java program starts at: public static void main(String[] args)`,
    );
  }
  const compiled = readdirSync(classes, { recursive: true, withFileTypes: true })
    .filter((each) => each.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  // Resources lie under the packages' root, or beside it in a Maven project.
  const root = "../".repeat(start.split(".").length - 1);
  const classPath = [".", `./${root}`, `${root}../resources`].join(delimiter);
  return {
    command: [join(dirname(javac), "java"), ...RUN_OPTIONS, "-cp", classPath, start],
    sources: needed.map(({ file }) => file),
    outputs: new Map(compiled.map((path) => [relative(classes, path), readFileSync(path)])),
    renamed: new Map(copies.map(({ path, original }) => [`(${basename(path)}:`, `(${basename(original)}:`])),
  };
}

/** Empty if the file has no `package` line. */
function packageOf({ code }: Outline): string {
  return /^\s*package\s+([^\s;]+)\s*;/.exec(code)?.[1] ?? "";
}

/**
 * The entry, and the neighbours that declare a type which it uses, directly or not. The rest are left out: they may be
 * other programs, which declare the same classes or do not compile.
 */
function neededFiles(entry: Outline, neighbours: readonly Outline[]): Outline[] {
  // Of two files that declare a type, the one that is named after it wins; then one that is no program of its own.
  const rank = ({ file, types, mains }: Outline): number =>
    types.includes(stem(file.path)) ? 0 : mains.length > 0 ? 2 : 1;
  const candidates = neighbours.toSorted((a, b) => rank(a) - rank(b));
  const needed = [entry];
  for (const user of needed) {
    // A type that the file declares inside another, or imports from the library, hides a neighbour's.
    const isOwn = (type: string): boolean =>
      new RegExp(String.raw`\b(class|interface|enum|record)\s+${type}\b|\bimport\s+javax?\.[\w.]*\.${type}\s*;`).test(
        user.code,
      );
    for (const other of candidates) {
      const packageName = packageOf(other);
      const isVisible =
        packageName === packageOf(user) || (packageName !== "" && user.code.includes(`${packageName}.`));
      const isDeclared = (type: string): boolean =>
        needed.some((each) => packageOf(each) === packageName && each.types.includes(type));
      const isWanted = (type: string): boolean => user.words.has(type) && !isDeclared(type) && !isOwn(type);
      if (isVisible && other.types.some(isWanted) && !other.types.some(isDeclared)) needed.push(other);
    }
  }
  return needed;
}
