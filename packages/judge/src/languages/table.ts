import { DEBUG_PRINT } from "../hosts/call";
import type { LanguageRow, Tool } from "./row";

const JAVASCRIPT = [".js", ".mjs", ".cjs"] as const;

/** The commands that install a tool, from the name of its package on each system. */
function install(debian: string, macos: string, windows: string): Tool["install"] {
  return { debian: `sudo apt install ${debian}`, macos: `brew install ${macos}`, windows: `winget install ${windows}` };
}

const C_INSTALL = {
  ...install("build-essential", "", "BrechtSanders.WinLibs.POSIX.UCRT"),
  macos: "xcode-select --install",
};
const C_MAIN = /(?<![\w.])main\s*\([^(){};]*\)[^(){};]*\{/;

/** These make a short run start sooner, and keep the JVM from leaving a file in the system's temporary folder. */
export const JVM_OPTIONS = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];

// A row with no `commands` is built by the file of its name, which builds.ts lists.
const ROWS = [
  {
    id: "javascript",
    name: "JavaScript",
    extensions: JAVASCRIPT,
    importExtensions: [".json"],
    callsFunctions: true,
    debugPrint: DEBUG_PRINT.javascript,
  },
  {
    id: "typescript",
    name: "TypeScript",
    extensions: [".ts", ".mts", ".cts"],
    importExtensions: [...JAVASCRIPT, ".json"],
    callsFunctions: true,
    debugPrint: DEBUG_PRINT.typescript,
  },
  {
    id: "python",
    name: "Python",
    extensions: [".py"],
    callsFunctions: true,
    debugPrint: DEBUG_PRINT.python,
    tool: {
      name: "Python 3",
      commands: ["python3", "python"],
      windowsCommands: ["py", "python"],
      probe: ["-c", "import sys; assert sys.version_info[0] == 3; print('path=' + sys.executable)"],
      location: [/^path=(.+)/m, ""],
      install: install("python3", "python", "Python.Python.3.13"),
    },
    // Unbuffered, what a program printed before it hung can be shown.
    env: { PYTHONUTF8: "1", PYTHONIOENCODING: "utf-8", PYTHONDONTWRITEBYTECODE: "1", PYTHONUNBUFFERED: "1" },
  },
  {
    id: "java",
    name: "Java",
    extensions: [".java"],
    debugPrint: "System.err.println(…)",
    tool: {
      name: "a Java Development Kit (JDK)",
      commands: ["javac"],
      probe: [...[...JVM_OPTIONS, "-XshowSettings:properties"].map((option) => `-J${option}`), "-version"],
      location: [/java\.home = (.+?)(?:[/\\]jre)?$/m, "bin/javac"],
      install: install("default-jdk", "--cask temurin", "EclipseAdoptium.Temurin.21.JDK"),
    },
    foreignFrames: /^\s+at (java|javax|jdk|sun)\..*\n/gm,
    packages: {
      projectFile: /^(pom\.xml|build\.gradle(\.kts)?)$/,
      declared: /<dependencies>[\s\S]*<\/dependencies>|\bdependencies\s*\{[\s\S]*/,
      missing: /error: package (?!java\.)(\S+) does not exist/g,
      howToRun: (file, start) =>
        file === "pom.xml"
          ? ["mvn compile dependency:copy-dependencies", `java -cp "target/classes:target/dependency/*" ${start}`]
          : ["gradle installDist", "build/install/NAME/bin/NAME"],
    },
  },
  {
    id: "c",
    name: "C",
    extensions: [".c"],
    importExtensions: [".h", ".inc", ".def"],
    main: C_MAIN,
    debugPrint: "fprintf(stderr, …)",
    tool: { name: "a C compiler", commands: ["gcc", "clang", "cc"], probe: ["--version"], install: C_INSTALL },
  },
  {
    id: "cpp",
    name: "C++",
    extensions: [".cpp", ".cc", ".cxx"],
    importExtensions: [".h", ".hpp", ".hh", ".hxx", ".tpp", ".inl", ".inc", ".def", ".c"],
    main: C_MAIN,
    debugPrint: "std::cerr << …",
    tool: { name: "a C++ compiler", commands: ["g++", "clang++", "c++"], probe: ["--version"], install: C_INSTALL },
  },
  {
    id: "csharp",
    name: "C#",
    extensions: [".cs"],
    importExtensions: [".csproj"],
    debugPrint: "Console.Error.WriteLine(…)",
    tool: {
      name: "the .NET SDK",
      commands: ["dotnet"],
      probe: ["--list-sdks"],
      location: [/\[(.+)sdk\]/, "dotnet"],
      install: {
        ...install("", "--cask dotnet-sdk", "Microsoft.DotNet.SDK.10"),
        debian: "sudo apt install dotnet-sdk-10.0 (Debian needs Microsoft's package feed)",
      },
    },
    // With diagnostics, each run makes pipes in the temporary folder. The compiler, like the program, needs no ICU.
    env: { DOTNET_EnableDiagnostics: "0", DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1" },
    foreignFrames: /^\s+at (System|Microsoft|Interop)\..*\n/gm,
    packages: {
      projectFile: /\.csproj$/i,
      declared: /<PackageReference\b[^>]*>|<HintPath>.*/g,
      missing: /error CS0(?:246|234): [^']*'([^']+)'/g,
      howToRun: (file) => [`dotnet build "${file}" -o out`, `dotnet "out/${file.replace(/csproj$/i, "dll")}"`],
    },
  },
  {
    id: "ruby",
    name: "Ruby",
    extensions: [".rb"],
    debugPrint: "warn …",
    tool: {
      name: "Ruby",
      commands: ["ruby"],
      probe: ["-e", "puts 'path=' + RbConfig.ruby"],
      location: [/^path=(.+)/m, ""],
      install: install("ruby", "ruby", "RubyInstallerTeam.Ruby.3.4"),
    },
    commands: ({ tool, entry }) => ({ compile: [tool, "-c", entry], run: [tool, "-EUTF-8", entry] }),
    foreignFrames: /^\s+from (\/|\w:|<internal:).*\n|^(\/|\w:|<internal:).*?:in [`'].*?': /gm,
  },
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
    commands: ({ tool, entry, program }) => ({
      compile: [tool, "--edition=2021", "--crate-name=program", "-Awarnings", "-o", program, entry],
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
