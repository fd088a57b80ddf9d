import { dirname, join } from "node:path";
import { type Build, type Builder, CompileError } from "../builder";
import { codeOnly, wordsOf } from "../code";
import { type SourceFile, stem } from "../source-file";
import { hasExtension, languageOf } from "../table";
import runtime from "./runtime.c?raw";

/**
 * No one standard accepts all programs, so these are tried in order. `2b` and `2x` are older names for C++23 and C23.
 * C11 accepts the same programs as C17, and older compilers know it.
 */
const STANDARDS = { c: ["gnu2x", "gnu11"], "c++": ["gnu++2b", "gnu++2a", "gnu++17", "gnu++14"] };
const OPTIONS = {
  // Older compilers only warn about these four, and newer ones refuse them. -fgnu89-inline lets a plain `inline` link.
  c: ["implicit-function-declaration", "implicit-int", "int-conversion", "incompatible-pointer-types"]
    .map((fault) => `-Wno-error=${fault}`)
    .concat("-fpermissive", "-fgnu89-inline"),
  "c++": [],
};
const STACK_BYTES = 320 * 2 ** 20;
/** These set the stack's size, and let each file that includes a header define its `inline` functions. */
const LINKER_OPTIONS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: `-Wl,-stack_size,0x${STACK_BYTES.toString(16)}`,
  win32: `-Wl,--stack,${STACK_BYTES},--allow-multiple-definition`,
};
/** Linux takes the stack's size from the process that starts the program. */
const WITH_STACK = ["/bin/sh", "-c", `ulimit -c 0; ulimit -s ${STACK_BYTES / 1024} 2>&-; exec "$0" "$@"`];
/** For systems that have no conio.h, whose `getch` is how many programs pause. */
const CONIO = "#define getch() '\\r'\n#define _getch() '\\r'\n#define clrscr()\n";

/** Builds C or C++. The entry is compiled alone, and a neighbour is added only when the linker misses one of its names. */
export async function buildC(builder: Builder): Promise<Build> {
  const { entry, files, job } = builder;
  const { workspace, optimises } = builder.context;
  const compiler = await builder.findTool();
  const headers = files.filter(({ path }) => languageOf(path) === undefined);
  const conio = workspace.write("include/conio.h", CONIO);
  const folders = [".", ...headers.map((file) => dirname(builder.argumentFor(file))), dirname(conio)];
  // After the system's folders, so that a neighbour named like a standard header cannot replace it.
  const includes = [...new Set(folders)].flatMap((path) => ["-idirafter", path]);
  const common = ["-c", "-w", optimises ? "-O2" : "-O0", "-g", "-fcommon", "-DONLINE_JUDGE", ...includes];
  const objects = new Map<SourceFile, string>();

  /** Adds a file to `objects`, or gives the compiler's message. */
  const compile = async (file: SourceFile): Promise<string | undefined> => {
    const object = join(job.folder, `${objects.size}.o`);
    const language = hasExtension(file.path, [".c"]) ? "c" : "c++";
    const options = [...common, ...OPTIONS[language], "-x", language];
    const failures: { message: string; errors: number }[] = [];
    for (const standard of STANDARDS[language]) {
      const compileAs = (path: string): Promise<string | undefined> =>
        builder.tryToCompile([compiler, `-std=${standard}`, ...options, path, "-o", object]);
      const message = await compileAs(builder.argumentFor(file));
      if (message === undefined) return void objects.set(file, object);
      const lacksStandard = (await compileAs(workspace.write("empty.c", ""))) !== undefined;
      failures.push({ message, errors: (!lacksStandard && message.match(/error:/g)?.length) || Infinity });
    }
    // The standard with the fewest errors is the one that the file was written in.
    return failures.reduce((best, each) => (each.errors < best.errors ? each : best)).message;
  };

  const entryMessage = await compile(entry);
  if (entryMessage !== undefined) throw new CompileError(entryMessage);

  const linkOptions = [
    ...(/\bvoid\s+main\b/.test(codeOnly(entry.text)) ? ["-DVOID_MAIN"] : []),
    ...["-x", "c", workspace.write("runtime.c", runtime), "-lm", "-pthread"],
    LINKER_OPTIONS[process.platform] ?? "-Wl,--allow-multiple-definition",
  ];
  const link = (): Promise<string | undefined> =>
    builder.tryToCompile([compiler, "-o", builder.program, ...objects.values(), ...linkOptions]);

  const helpers = possibleHelpers(entry, files);
  let helperMessage: string | undefined;

  /** Adds the first helper that rids the linker of a complaint, and gives what the linker then says. */
  const addHelper = async (message: string): Promise<string | undefined> => {
    const names = namesIn(message, [...objects.keys(), ...headers]);
    for (const helper of helpers) {
      if (objects.has(helper) || !names.some((name) => mayDefine(codeOnly(helper.text), name))) continue;
      const failure = await compile(helper);
      if (failure !== undefined) {
        helperMessage ??= failure;
        helpers.delete(helper);
        continue;
      }
      const next = await link();
      if (message.split("\n").some((line) => !next?.includes(line))) return next;
      objects.delete(helper);
    }
    throw new CompileError(helperMessage ?? message);
  };
  for (let message = await link(); message !== undefined; ) message = await addHelper(message);
  return {
    command: [...(process.platform in LINKER_OPTIONS ? [] : WITH_STACK), builder.program],
    sources: [...new Set([...objects.keys(), ...builder.namedFiles([...objects.keys()])])],
    outputs: builder.executable(),
  };
}

/** The neighbours that are not programs of their own. Those that the entry names, as by their header, come first. */
function possibleHelpers(entry: SourceFile, files: readonly SourceFile[]): Set<SourceFile> {
  const withoutOptionalParts = (text: string): string => text.replace(/^#\s*if[\s\S]*?^#\s*endif/gm, "");
  const helpers = files.filter(
    (file) => file !== entry && languageOf(file.path)?.main?.test(codeOnly(withoutOptionalParts(file.text))) === false,
  );
  const named = helpers.filter(({ path }) => entry.text.includes(`${stem(path)}.h`));
  const shortestFirst = helpers.toSorted((a, b) => a.path.length - b.path.length);
  return new Set([...named, ...shortestFirst]);
}

/** The program's own names in a linker's message, however that is worded. Parameters, classes and files are left out. */
export function namesIn(message: string, sources: readonly Pick<SourceFile, "text">[]): string[] {
  const own = new Set(sources.flatMap(({ text }) => wordsOf(codeOnly(text))));
  const words = new Set(wordsOf(message.replace(/\([^()]*\)|\b\w+::|\b\w+\.\w+/g, " ")));
  // On macOS, a name in C gets an underscore before it.
  return [...own].filter((name) => words.has(name) || words.has(`_${name}`));
}

/** Whether a name appears outside all functions' bodies, judging by the indentation or by a body that follows it. */
function mayDefine(code: string, name: string): boolean {
  const definition = String.raw`^(?:[^\s#].*)?\b${name}\b|\b${name}\s*(?:\([^;{}]*\)[^;{}()]*\{|(?:\[[^;]*\])?\s*=[^=])`;
  return new RegExp(definition, "m").test(code);
}
