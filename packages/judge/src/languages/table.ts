import { C, CPP } from "./c/row";
import { CSHARP } from "./csharp/row";
import { JAVA } from "./java/row";
import { JAVASCRIPT, TYPESCRIPT } from "./javascript/row";
import { PYTHON } from "./python/row";
import { install, type LanguageRow } from "./row";
import { RUBY } from "./ruby/row";

// A language that needs more than `commands` has a folder, with its row and its build. builds.ts lists those builds.
const ROWS = [
  JAVASCRIPT,
  TYPESCRIPT,
  PYTHON,
  JAVA,
  C,
  CPP,
  CSHARP,
  RUBY,
  {
    id: "go",
    name: "Go",
    extensions: [".go"],
    main: /\bfunc\s+main\s*\(/,
    debugPrint: "fmt.Fprintln(os.Stderr, …)",
    tool: {
      name: "Go",
      commands: ["go"],
      probe: ["env", "GOROOT"],
      location: [/(.+)\s*$/, "bin/go"],
      install: install("golang-go", "go", "GoLang.Go"),
    },
    commands: ({ tool, entry, helpers, program }) => ({
      compile: [tool, "build", "-o", program, entry, ...helpers],
      run: [program],
    }),
    env: { GOPROXY: "off", GOTOOLCHAIN: "local" },
    foreignFrames: /^.*\n\t(\/|\w:).*\n/gm,
    packages: {
      projectFile: /^go\.mod$/,
      declared: /^require\b[\s\S]*/m,
      missing: /(?:providing|provides) package ([^\s;:]+)|(\S+)@\S+: (?:missing go\.sum|module lookup)/g,
      howToRun: () => ["go build -o program", "./program"],
    },
  },
  {
    id: "rust",
    name: "Rust",
    extensions: [".rs"],
    main: /\bfn\s+main\s*\(/,
    debugPrint: "eprintln!(…)",
    tool: {
      name: "Rust",
      commands: ["rustc"],
      probe: ["--print", "sysroot"],
      location: [/(.+)\s*$/, "bin/rustc"],
      install: install("rustc", "rust", "Rustlang.Rustup"),
    },
    commands: ({ tool, entry, program, optimises }) => ({
      compile: [
        tool,
        "--edition=2021",
        "--crate-name=program",
        "-Awarnings",
        ...(optimises ? ["-O"] : []),
        "-o",
        program,
        entry,
      ],
      run: [program],
    }),
    env: { RUST_BACKTRACE: "0" },
    // A thread's number is removed too, because it changes from run to run.
    foreignFrames: /^note: run with `RUST_BACKTRACE.*\n|(?<=^thread '\w+') \(\d+\)/gm,
    packages: {
      projectFile: /^Cargo\.toml$/,
      declared: /[\s\S]+/,
      missing: /(?:undeclared crate or module|unlinked crate|missing crate|find crate for) `(\w+)`/g,
      howToRun: () => ["cargo build", "cargo run --quiet"],
    },
  },
] as const satisfies readonly LanguageRow[];

/** A language's name as an option's value. */
export type LanguageId = (typeof ROWS)[number]["id"];

/** A language whose source files can be checked as they are. */
export interface Language extends LanguageRow {
  readonly id: LanguageId;
}

/** Every such language. */
export const LANGUAGES: readonly Language[] = ROWS;

/** Whether a file's name ends with one of these extensions, in upper or lower case. */
export function hasExtension(fileName: string, extensions: readonly string[]): boolean {
  return extensions.some((extension) => fileName.toLowerCase().endsWith(extension));
}

/** The extensions of all the files that a program in this language can be made of. */
export function extensionsOf({ extensions, importExtensions = [] }: Language): string[] {
  return [...extensions, ...importExtensions];
}

/** The language of a source file, by its extension. */
export function languageOf(fileName: string): Language | undefined {
  return LANGUAGES.find(({ extensions }) => hasExtension(fileName, extensions));
}
