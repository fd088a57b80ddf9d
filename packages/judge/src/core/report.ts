import type { Departure, Difference, Note } from "@games/core-text/check";

/** How a program did on one checkpoint. */
export interface CheckpointResult {
  readonly id: string;
  readonly topic: string;
  readonly title: string;
  /** `blocked` means that it cannot be judged, usually until another checkpoint passes. */
  readonly status: "passed" | "failed" | "blocked";
  /** What its topic is called, such as "ramps down". */
  readonly topicTitle: string;
  /** If it failed, how, in a few words. */
  readonly detail?: string | undefined;
  /** If it is blocked, the id of the failed checkpoint that it waits for. */
  readonly waitsFor?: string | undefined;
  /** Whether it is blocked because its run was cut off before the full time-out. */
  readonly wasCutOff?: boolean | undefined;
}

/** A small input on which a program fails, and why. */
export interface Failure {
  readonly verdict: "wrong-answer" | "crash" | "time-out" | "output-limit" | "compile-error" | "flaky";
  /** The topic at fault, if the evidence singles one out. */
  readonly topic?: string | undefined;
  /** The id of the checkpoint whose case it is, before that was shrunk. */
  readonly checkpoint?: string | undefined;
  /** If the check was given its cases: the index of the one that failed, before it was shrunk. */
  readonly caseIndex?: number | undefined;
  /** Empty for a `compile-error`, as the two outputs are. */
  readonly input: string;
  /** Whether smaller inputs were tried. */
  readonly isShrunk?: boolean | undefined;
  readonly expected: string;
  /** What the program printed; only the start, if it printed too much. */
  readonly actual: string;
  /** If it printed more than its answer, and that is not the failure: the answer, and the rest. */
  readonly answer?: string | undefined;
  readonly extraOutput?: string | undefined;
  /** If a function fails only on its second call in one load: the case of the first call. */
  readonly earlierCall?: string | undefined;
  /** If it is `flaky`: what it printed in another run on the same input. */
  readonly otherActual?: string | undefined;
  /** The end of the program's standard error, or the compiler's message. For a function, all that it printed or threw. */
  readonly stderr: string;
  /** Whether the program is a function, whose answer is what it returns. */
  readonly isFunction?: boolean | undefined;
  /** The line of the source at which an error was raised or the program was stopped, if the runner knows it. */
  readonly errorLine?: number | undefined;
  /** For a wrong answer, how and where it differs. */
  readonly difference: Difference | undefined;
  /** The ids of the known mistakes that fit. */
  readonly mistakes: readonly string[];
  /** What happened, the rule at fault, and the known mistakes of the whole program. */
  readonly notes: readonly Note[];
  /** The same notes as plain sentences. */
  readonly hints: readonly string[];
}

/** Another file of a folder that could be the program, and whose worth the check could not tell. */
export interface Rival {
  readonly program: string;
  /** It was run and gave no answer; it was not judged; or the machine lacks what would run it. */
  readonly kind: "silent" | "unjudged" | "machine-fault";
  /** Words to follow its name, such as "does not compile". */
  readonly outcome: string;
}

/** What a check found. */
export interface Report {
  /** The game's name, if the kata gives one. */
  readonly title?: string | undefined;
  /** For a source: its entry file, as the user would name it. */
  readonly program?: string | undefined;
  /** Sentences on which file was run and how each case reached it, unless that is just what the user expects. */
  readonly setup?: readonly string[] | undefined;
  /** The other files of a folder that could be the program. */
  readonly otherPrograms?: readonly string[] | undefined;
  /** Those of `otherPrograms` that may deserve a higher score than this one. */
  readonly rivals?: readonly Rival[] | undefined;
  /** Whether the program is a starter that nobody has changed. */
  readonly isStarter?: boolean | undefined;
  readonly passed: boolean;
  /** Whether it is right on some case, or gives different answers on two. If not, the cause may be outside the program. */
  readonly answered: boolean;
  /** From 0 to 100: 95 shared equally by the checkpoints, rounded down, and 5 for passing every other case as well. */
  readonly score: number;
  /** How many cases were run before a failure was investigated. */
  readonly cases: number;
  /** Empty if the kata has none, or if the check was given its cases. */
  readonly checkpoints: readonly CheckpointResult[];
  /** The reading of the rules that the program follows, or comes nearest to; empty if the kata has only one. */
  readonly reading: string;
  /** How that reading differs from the default, in words. */
  readonly departures: readonly Departure[];
  /** Whether that reading is one that the check merely accepts, and that a strict check would not. */
  readonly isByOtherReading?: boolean | undefined;
  /** If it passes a kata that fixes no format: what was taken for its answer, unless that is obvious. */
  readonly outputNote?: string | undefined;
  /** How long the slowest run that gave an answer took, in milliseconds. */
  readonly slowest: number;
  /** Whether parallel runs seemed to disturb each other, so that the check went on with one at a time. */
  readonly wentSerial: boolean;
  /** Whether some checkpoint is blocked because its run was cut off before the full time-out. */
  readonly wasCutOff?: boolean | undefined;
  /** Whether a host ran the cases of a whole program, and new processes confirmed what it found. */
  readonly hosted?: boolean | undefined;
  readonly failure?: Failure;
}
