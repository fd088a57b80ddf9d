/** A language's name as an option's value. */
export type LanguageId = "javascript" | "typescript" | "python" | "java" | "c" | "cpp";

/** A compiler or interpreter that the user must have. */
export interface Tool {
  /** What it is, to follow "needs". */
  readonly name: string;
  /** The commands to try, in order. */
  readonly commands: readonly string[];
  /** The commands to try on Windows, if they differ. */
  readonly windowsCommands?: readonly string[];
  /** Arguments with which a working command succeeds at once. */
  readonly probe: readonly string[];
  /** A command that installs it, on each system. */
  readonly install: { readonly debian: string; readonly macos: string; readonly windows: string };
}

/** A language whose source files can be checked as they are. */
export interface Language {
  readonly id: LanguageId;
  /** Its name for people, such as "C++". */
  readonly name: string;
  /** The extensions of its source files. A new file gets the first. */
  readonly extensions: readonly [string, ...string[]];
  /** The extensions of other files that a source can import or include. */
  readonly importExtensions: readonly string[];
  /** Whether a kata's function can be called in it. If not, a source is always a whole program. */
  readonly callsFunctions: boolean;
  /** What it needs besides Node.js. */
  readonly tool?: Tool;
}

const JAVASCRIPT = [".js", ".mjs", ".cjs"] as const;
const C_INSTALL = {
  debian: "sudo apt install build-essential",
  macos: "xcode-select --install",
  windows: "winget install BrechtSanders.WinLibs.POSIX.UCRT",
};

/** Every such language. */
export const LANGUAGES: readonly Language[] = [
  { id: "javascript", name: "JavaScript", extensions: JAVASCRIPT, importExtensions: [".json"], callsFunctions: true },
  {
    id: "typescript",
    name: "TypeScript",
    extensions: [".ts", ".mts", ".cts"],
    importExtensions: [...JAVASCRIPT, ".json"],
    callsFunctions: true,
  },
  {
    id: "python",
    name: "Python",
    extensions: [".py"],
    importExtensions: [],
    callsFunctions: true,
    tool: {
      name: "Python 3",
      commands: ["python3", "python"],
      windowsCommands: ["py", "python"],
      probe: ["-c", "import sys; assert sys.version_info[0] == 3; print(sys.executable)"],
      install: {
        debian: "sudo apt install python3",
        macos: "brew install python",
        windows: "winget install Python.Python.3.13",
      },
    },
  },
  {
    id: "java",
    name: "Java",
    extensions: [".java"],
    importExtensions: [],
    callsFunctions: false,
    tool: {
      name: "a Java Development Kit (JDK)",
      commands: ["javac"],
      probe: ["-J-XX:-UsePerfData", "-version"],
      install: {
        debian: "sudo apt install default-jdk",
        macos: "brew install --cask temurin",
        windows: "winget install EclipseAdoptium.Temurin.21.JDK",
      },
    },
  },
  {
    id: "c",
    name: "C",
    extensions: [".c"],
    importExtensions: [".h", ".inc", ".def"],
    callsFunctions: false,
    tool: { name: "a C compiler", commands: ["gcc", "clang", "cc"], probe: ["--version"], install: C_INSTALL },
  },
  {
    id: "cpp",
    name: "C++",
    extensions: [".cpp", ".cc", ".cxx"],
    importExtensions: [".h", ".hpp", ".hh", ".hxx", ".tpp", ".inl", ".inc", ".def", ".c"],
    callsFunctions: false,
    tool: { name: "a C++ compiler", commands: ["g++", "clang++", "c++"], probe: ["--version"], install: C_INSTALL },
  },
];

/** Whether a file's name ends with one of these extensions, in upper or lower case. */
export function hasExtension(fileName: string, extensions: readonly string[]): boolean {
  return extensions.some((extension) => fileName.toLowerCase().endsWith(extension));
}

/** The language of a source file, by its extension. */
export function languageOf(fileName: string): Language | undefined {
  return LANGUAGES.find(({ extensions }) => hasExtension(fileName, extensions));
}
