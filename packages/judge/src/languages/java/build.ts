import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { basename, delimiter, dirname, join, relative } from "node:path";
import { writeWithFolders } from "../../system/workspace";
import { type Build, type Builder, CompileError } from "../builder";
import { type Outline, outline } from "../outline";
import { type SourceFile, stem } from "../source-file";
import host from "./Host.java?raw";
import { JVM_OPTIONS, QUICK_START } from "./row";
import standIns from "./StandIns.java?raw";
import { withStandIns } from "./stand-ins";

/** javac's own classes need no verifying, which saves a tenth of its time. The option is deprecated, and may go one day. */
const UNVERIFIED = [
  ...["-XX:+IgnoreUnrecognizedVMOptions", "-XX:-PrintWarnings"],
  ...["-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote"],
];
const JAVAC_OPTIONS = [
  ...[...JVM_OPTIONS, ...QUICK_START, ...UNVERIFIED].map((option) => `-J${option}`),
  // The rest of a report is in English, and row.ts reads the name of a missing package from the message.
  "-J-Duser.language=en",
  ...["-encoding", "UTF-8", "-nowarn", "-proc:none"],
  // With this, a NullPointerException names the variable that is null.
  "-g",
  // Otherwise, each `+` of strings is linked when it is first run, which takes a fifth of a short run's time.
  "-XDstringConcat=inline",
];
/** The host resets a field of the library. Java 8 lets it do so without this option, which it does not know. */
const HOST_OPTIONS = ["-XX:+IgnoreUnrecognizedVMOptions", "--add-opens=java.base/java.lang=ALL-UNNAMED"];
/** Our own classes, for each compiler. They take a quarter of its time, so checks in one process, as under --watch, share them. */
const ourClasses = new Map<string, (readonly [string, Uint8Array])[]>();

/** The classes with a `main`, as the `java` command wants them, such as `kata.Game$Start`. */
export function javaStarts(file: SourceFile): string[] {
  const own = outline(file);
  const classes = new Set(own.mains.map((scopes) => (isCompact(own) ? classOf(own) : scopes.join("$"))));
  const isNamesake = (name: string): number => Number(name === classOf(own));
  const prefix = packageOf(own) && `${packageOf(own)}.`;
  return [...classes].sort((a, b) => isNamesake(b) - isNamesake(a)).map((name) => prefix + name);
}

export async function buildJava(builder: Builder): Promise<Build> {
  const javac = await builder.findTool();
  const { entry, start, files, job } = builder;
  const { usesHosts, optimises } = builder.context;
  // A class must be in a file of its own name, so each file is renamed, in a folder of its own.
  const copies = neededFiles(outline(entry), files.slice(1).map(outline)).map((each, index) => ({
    file: each.file,
    path: join(job.folder, `source-${index}`, `${classOf(each)}.java`),
    original: builder.nameOf(each.file),
  }));
  const classes = join(job.folder, "classes");
  mkdirSync(classes);

  const isChanged = copies.some(({ file }) => withStandIns(file.text) !== file.text);
  const ours = usesHosts || isChanged ? addOurClasses(javac, classes, builder) : [];
  const compile = (change: (text: string) => string): Promise<string | undefined> => {
    const paths = copies.map(({ file, path }) => writeWithFolders(path, change(file.text)));
    return builder.tryToCompile([javac, ...JAVAC_OPTIONS, "-cp", classes, "-d", classes, ...paths, ...ours]);
  };
  let message = await compile(withStandIns);
  // A message quotes the line that is wrong, which must be as the user wrote it.
  if (message !== undefined && isChanged) message = await compile((text) => text);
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
  const outputs = compiled.map((path) => [relative(classes, path), readFileSync(path)] as const);
  const isOurs = ([name]: readonly [string, Uint8Array]): boolean => dirname(name) === "gamescheck";
  if (usesHosts) ourClasses.set(javac, outputs.filter(isOurs));
  // Resources lie under the packages' root, or beside it in a Maven project.
  const root = "../".repeat(start.split(".").length - 1);
  const classPath = [".", `./${root}`, `${root}../resources`].join(delimiter);
  const options = [...JVM_OPTIONS, ...(optimises ? [] : QUICK_START), "-Djava.io.tmpdir=.", "-cp", classPath];
  const java = [join(dirname(javac), "java"), ...options];
  return {
    command: [...java, start],
    host: usesHosts ? [...java, ...HOST_OPTIONS, "gamescheck.Host", start] : undefined,
    sources: copies.map(({ file }) => file),
    outputs: new Map(outputs),
    renamed: new Map(copies.map(({ path, original }) => [`(${basename(path)}:`, `(${basename(original)}:`])),
  };
}

/** Puts the stand-ins and the host among a program's classes, or else gives the sources from which to compile them. */
function addOurClasses(javac: string, classes: string, { job, context }: Builder): string[] {
  const known = ourClasses.get(javac);
  for (const [name, bytes] of known ?? []) writeWithFolders(join(classes, name), bytes);
  if (known !== undefined) return [];
  const write = (name: string, text: string): string => writeWithFolders(join(job.folder, name), text);
  return [write("StandIns.java", standIns), ...(context.usesHosts ? [write("Host.java", host)] : [])];
}

/** Since Java 25, `main` needs no class around it. The whole file is then one class, which gets the file's name. */
function isCompact({ mains }: Outline): boolean {
  return mains.some((scopes) => scopes.length === 0);
}

/** The class after which the compiler wants a file to be named. */
function classOf(own: Outline): string {
  const fromFileName = stem(own.file.path).replace(/^(?=\d)|[^\w$]/g, "_");
  return isCompact(own) ? fromFileName : (own.publicType ?? fromFileName);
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
