import { copyFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { hasExtension, languageOf } from "../../languages/table";
import lineBuffered from "../hosts/line-buffered.c?raw";
import { codeOnly, hasMain, type SourceFile, stem, wordsOf } from "../sources/source-file";
import { type Build, type Builder, CompileError } from "./builder";

/** No one standard accepts all programs, so these are tried in order. */
const DIALECTS = {
  c: [["-std=gnu17"], ["-std=gnu2x"]],
  "c++": [["-std=gnu++17"], ["-std=gnu++2a"], ["-std=gnu++14"]],
};

/** Builds C or C++. The entry is compiled alone, and a neighbour is added only when the linker misses one of its names. */
export async function buildC(builder: Builder): Promise<Build> {
  const { project, job, workspace } = builder;
  const { command: compiler } = await builder.findTool();
  const folder = builder.copyForCompiler();
  const headers = project.files.filter(({ path }) => languageOf(path) === undefined);
  // After the system's folders, so that a neighbour named like a standard header cannot replace it.
  const includes = [...new Set([".", ...headers.map((file) => dirname(builder.argumentFor(file)))])].flatMap((path) => [
    "-idirafter",
    path,
  ]);
  const objects: string[] = [];

  /** Adds a file to `objects`, or gives the compiler's message. */
  const compile = async (file: SourceFile): Promise<string | undefined> => {
    const object = join(job.folder, `${objects.length}.o`);
    const language = hasExtension(builder.nameOf(file), [".c"]) ? "c" : "c++";
    const messages: string[] = [];
    for (const dialect of DIALECTS[language]) {
      const options = ["-c", "-w", "-g", "-fcommon", ...dialect, ...includes, "-x", language];
      const message = await builder.compile([compiler, ...options, builder.argumentFor(file), "-o", object], folder);
      if (message === undefined) return void objects.push(object);
      messages.push(message);
    }
    // The dialect with the fewest errors is the one that the file was written in.
    const errors = (message: string): number => message.split("error:").length;
    return messages.reduce((best, message) => (errors(message) < errors(best) && errors(message) > 1 ? message : best));
  };

  const entryMessage = await compile(project.entry);
  if (entryMessage !== undefined) throw new CompileError(entryMessage);

  const name = job.platform === "win32" ? "program.exe" : "program";
  const executable = join(job.folder, name);
  const runtime = ["-x", "c", workspace.write("line-buffered.c", lineBuffered), "-lm", "-pthread"];
  const link = (): Promise<string | undefined> =>
    builder.compile([compiler, "-o", executable, ...objects, ...runtime], folder);

  const helpers = possibleHelpers(project.entry, project.files);
  let helperMessage: string | undefined;
  for (let message = await link(); message !== undefined; message = await link()) {
    const missing = missingNames(message);
    const helper = [...helpers].find(({ text }) => missing.some((each) => mayDefine(codeOnly(text), each)));
    if (helper === undefined) throw new CompileError(helperMessage ?? message.replaceAll(folder + sep, ""));
    helpers.delete(helper);
    const failure = await compile(helper);
    helperMessage ??= failure;
  }
  return {
    command: [`.${sep}${name}`],
    hasRandomStatus: /\bvoid\s+main\b/.test(codeOnly(project.entry.text)),
    codeFolder: ".",
    fill: (to) => copyFileSync(executable, join(to, name)),
  };
}

/** The neighbours that are not programs of their own. Those that the entry names, as by their header, come first. */
function possibleHelpers(entry: SourceFile, files: readonly SourceFile[]): Set<SourceFile> {
  const withoutOptionalParts = (text: string): string => text.replace(/^#\s*if[\s\S]*?^#\s*endif/gm, "");
  const helpers = files.filter(
    (file) => file !== entry && languageOf(file.path) && !hasMain(withoutOptionalParts(file.text)),
  );
  const named = helpers.filter(({ path }) => entry.text.includes(`${stem(path)}.h`));
  const shortestFirst = helpers.toSorted((a, b) => a.path.length - b.path.length);
  return new Set([...named, ...shortestFirst]);
}

/** The functions and variables that GNU's, LLVM's or Apple's linker could not find, each without its class. */
export function missingNames(message: string): string[] {
  const found = message.matchAll(/undefined (?:reference to|symbol:) (.*)|"_?(.*)", referenced from/g);
  return [...found].flatMap(([, plain, apple]) => wordsOf((plain ?? apple ?? "").replace(/[([<].*/, "")).slice(-1));
}

/** Whether a name appears outside all functions' bodies, judging by the indentation or by a body that follows it. */
function mayDefine(code: string, name: string): boolean {
  const definition = String.raw`^(?:[^\s#].*)?\b${name}\b|\b${name}\s*(?:\([^;{}]*\)[^;{}()]*\{|(?:\[[^;]*\])?\s*=[^=])`;
  return new RegExp(definition, "m").test(code);
}
