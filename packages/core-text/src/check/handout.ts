/** A program that reads a case and prints in the right format, and leaves the rules to the learner. */
export interface Starter {
  /** A name for its file, such as `"Main.java"`. */
  readonly file: string;
  readonly source: string;
}

/** What a learner is given. */
export interface Handout {
  /** The whole statement in Markdown. It opens with its title, and leaves out the kata's examples. */
  readonly statement: string;
  /** By the id of their language. */
  readonly starters: Readonly<
    Record<"javascript" | "typescript" | "python" | "java" | "c" | "cpp" | "csharp", Starter>
  >;
}

/** What an online judge needs to know about a game, besides its statement and its cases. */
export interface Problem {
  /** Where the kata was first published. */
  readonly source: string;
  /** Matches a whole input, with its final line end, only if it is written exactly as the statement says. */
  readonly inputFormat: RegExp;
  /** Flags for Kattis' default output validator, such as `"case_sensitive"`. */
  readonly validatorFlags?: string | undefined;
  /** The source of an output validator in Python, where no flags make the default one compare rightly. */
  readonly outputValidator?: string | undefined;
}
