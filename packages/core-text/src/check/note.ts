/** A sentence of a report. It keeps its kind until it is printed, so that no code has to take a sentence apart. */
export type Note = Sentence | Advice;

/** A whole sentence. */
export interface Sentence {
  /**
   * - `fact`: what happened, or how an output differs.
   * - `cause`: a reason for a failure outside the game's rules, such as a missing file. No rule is blamed beside one.
   * - `warning`: worth knowing, but it need not be why the program fails.
   * - `rule`: the rule at fault.
   * - `hint`: a line of the failed checkpoint's hint.
   * - `mistake`: a known mistake that this failure shows.
   * - `other-mistake`: a known mistake that the program makes on other cases.
   */
  readonly kind: "fact" | "cause" | "warning" | "rule" | "hint" | "mistake" | "other-mistake";
  readonly text: string;
  /** For a mistake: no input tells it from the one before, so the program has one or the other. */
  readonly isRival?: boolean | undefined;
}

/** A command-line option that may help. The page leaves these out. */
export interface Advice {
  readonly kind: "advice";
  /** When or why to use it, to stand before ", add --option": "To accept that". */
  readonly text: string;
  /** The option's name, without its dashes. */
  readonly option: string;
  readonly value?: string | undefined;
}
