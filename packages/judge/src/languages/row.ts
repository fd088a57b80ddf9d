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
  /**
   * Where the real tool is: a pattern whose group is a path in the probe's output, and the path on from there. The
   * command may be a version manager's shim, which is slow to start and does not work in the sandbox.
   */
  readonly location?: readonly [RegExp, string];
  /** A command that installs it, on each system. */
  readonly install: { readonly debian: string; readonly macos: string; readonly windows: string };
}

/** What a row's commands are made from. They run in the entry's folder. */
export interface CommandParts {
  readonly tool: string;
  readonly entry: string;
  /** The files of the language beside the entry that are neither programs of their own nor tests. */
  readonly helpers: readonly string[];
  /** The path for an executable. */
  readonly program: string;
  /** Whether the program's speed matters more than the compiler's. */
  readonly optimises: boolean;
  /** Writes a file of ours that the commands can read, and gives its path. */
  write(name: string, text: string): string;
}

/** How a language's projects name the libraries that they need. A check fetches none. */
export interface Packages {
  /** The name of a project's own file. Its folder is the program's. */
  readonly projectFile: RegExp;
  /** The parts of that file that name libraries. */
  readonly declared: RegExp;
  /** The names that a compiler's message says are missing. */
  readonly missing: RegExp;
  /** The command that builds the project with its libraries, and the one that then runs it. */
  howToRun(projectFile: string, start: string): readonly [string, string];
}

/** One row of the table of languages. */
export interface LanguageRow {
  readonly id: string;
  /** Its name for people, such as "C++". */
  readonly name: string;
  /** The extensions of its source files. A new file gets the first. */
  readonly extensions: readonly [string, ...string[]];
  /** The extensions of other files that a source can import or include. */
  readonly importExtensions?: readonly string[];
  /** Whether a kata's function can be called in it. If not, a source is always a whole program. */
  readonly callsFunctions?: boolean;
  /** How it prints to standard error. */
  readonly debugPrint: string;
  /** What it needs besides Node.js. */
  readonly tool?: Tool;
  /** What a file must have to be a program, outside its comments and strings. Default: nothing. */
  readonly main?: RegExp;
  /** How to compile it, or to check its syntax, and how to run it. */
  commands?(parts: CommandParts): { readonly compile: readonly string[]; readonly run: readonly string[] };
  /** Variables for its tool and its programs. */
  readonly env?: Readonly<Record<string, string>>;
  /** The parts of a stack trace that are not about the user's code. The user's own paths are relative by then. */
  readonly foreignFrames?: RegExp;
  readonly packages?: Packages;
}

/** The commands that install a tool, from the name of its package on each system. */
export function install(debian: string, macos: string, windows: string): Tool["install"] {
  return { debian: `sudo apt install ${debian}`, macos: `brew install ${macos}`, windows: `winget install ${windows}` };
}
