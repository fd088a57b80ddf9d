import { cpSync, mkdirSync } from "node:fs";
import { basename, join } from "node:path";
import { writeWithFolders } from "../files/workspace";
import { stem } from "../sources/source-file";
import { type Build, type Builder, CompileError } from "./builder";
import { neededFiles, outline } from "./java-outline";

// These make a short run start sooner, and keep the JVM from leaving a file in the system's temporary folder.
const JVM_OPTIONS = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];
const ENCODINGS = ["file", "stdin", "stdout", "stderr"].map((name) => `-D${name}.encoding=UTF-8`);

export async function buildJava(builder: Builder): Promise<Build> {
  const { command: javac } = await builder.findTool();
  const { folder } = builder.job;
  const entry = outline(builder.project.entry);
  // A public class must be in a file of its own name, so each file is renamed, in a folder of its own.
  const copies = neededFiles(entry, builder.project.files.slice(1).map(outline)).map(({ file, publicType }, index) => {
    const name = join(`source-${index}`, `${publicType ?? stem(file.path)}.java`);
    writeWithFolders(join(folder, name), file.text);
    return { name, original: builder.nameOf(file) };
  });
  mkdirSync(join(folder, "classes"));
  const options = [...JVM_OPTIONS.map((option) => `-J${option}`), "-encoding", "UTF-8", "-nowarn", "-proc:none"];
  const paths = ["-cp", "classes", "-d", "classes", ...copies.map(({ name }) => name)];
  const message = await builder.compile([javac, ...options, ...paths], folder);
  if (message !== undefined) {
    throw new CompileError(copies.reduce((text, { name, original }) => text.split(name).join(original), message));
  }
  if (entry.mainClass === undefined) {
    const name = basename(entry.file.path);
    throw new CompileError(
      `${name} has no main method. A Java program starts at: public static void main(String[] args)`,
    );
  }
  return {
    command: ["java", ...JVM_OPTIONS, ...ENCODINGS, "-Djava.io.tmpdir=.", "-cp", ".", entry.mainClass],
    codeFolder: entry.packageName.replaceAll(".", "/"),
    fill: (workingFolder) => cpSync(join(folder, "classes"), workingFolder, { recursive: true }),
  };
}
