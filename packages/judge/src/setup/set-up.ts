import { printable } from "@games/core-text";
import type { Kata, Note } from "@games/core-text/check";
import { type Outcome, type RunMode, type Runner, wasStopped } from "../core/runner";
import { type ChosenWay, type RunInWay, Trial, type TrialOptions } from "./trial";
import { byStdin, type Way } from "./ways";

/** A program that is built, before it is known how it takes its case. */
export interface UntriedProgram extends Pick<Runner, "jobs" | "notes" | "debugPrint" | "hasHost" | "callInOneLoad"> {
  /** Its entry file, as the user would name it. */
  readonly name: string;
  /** The ways to try: those of `proposeWays` that `run` has. */
  readonly ways: readonly Way[];
  readonly run: RunInWay;
}

/** A program, and the way in which it gets each case. */
export interface Setup extends Pick<ChosenWay, "way" | "evidence"> {
  readonly runner: Runner;
  /** A sentence about the way, unless that is the function or standard input. */
  readonly unexpectedWay: string | undefined;
}

/** Finds out by a trial how a program takes its case, and gives the runner for the judge. */
export async function setUp(kata: Kata, program: UntriedProgram, options: TrialOptions): Promise<Setup> {
  const { ways, run, callInOneLoad } = program;
  const { way, evidence, runs, realSleeps } = await chooseWay(kata, ways, run, options);
  const withSleeps = (mode?: RunMode): RunMode | undefined => (realSleeps ? { realSleeps } : mode);
  const runner: Runner = {
    jobs: program.jobs,
    inputHint: way.sentence,
    notes: [...(evidence === "none" ? notReached(kata, program, runs) : []), ...(program.notes ?? [])],
    debugPrint: program.debugPrint,
    trialRuns: runs,
    hasHost: program.hasHost && !way.callsFunction && !realSleeps,
    run: (input, limits, signal, mode) => run(way, input, limits, signal, withSleeps(mode)),
    ...(way.callsFunction &&
      callInOneLoad && {
        callInOneLoad: (inputs, limits, signal, mode) => callInOneLoad(inputs, limits, signal, withSleeps(mode)),
      }),
  };
  return { way, evidence, runner, unexpectedWay: way.isExpected ? undefined : way.sentence };
}

/** A program that seems to ignore its case may have counted on a sleep, to wait for a thread. If so, it always gets real ones. */
async function chooseWay(
  kata: Kata,
  ways: readonly Way[],
  run: RunInWay,
  options: TrialOptions,
): Promise<ChosenWay & RunMode> {
  if (kata.asOnlineJudge) return { way: byStdin(kata), evidence: "reached", runs: [] };
  const chosen = await new Trial(kata, run, options).choose(ways);
  if (chosen.evidence !== "none" || !chosen.runs.some((each) => each.skippedSleep && !wasStopped(each))) return chosen;
  const runSlowly: RunInWay = (way, input, limits, signal) => run(way, input, limits, signal, { realSleeps: true });
  const slowly = await new Trial(kata, runSlowly, options).choose(ways);
  return slowly.evidence === "right" || slowly.evidence === "varies" ? { ...slowly, realSleeps: true } : chosen;
}

function notReached({ input }: Kata, { name, ways }: UntriedProgram, [first]: readonly Outcome[]): Note[] {
  if (first?.fault === "crash") {
    return [
      {
        kind: "cause",
        text: `${printable(name)} ends in the same way with or without a case, so nothing shows how it reads one. Fix that first.`,
      },
    ];
  }
  const functionNames = input?.functionNames;
  const places = [
    "on standard input",
    ...(ways.some((way) => way.argumentFile) ? ["as the file in its first argument"] : []),
    ...(ways.some((way) => way.replacedFile) ? ["in the files that it names"] : []),
  ];
  const text =
    `${printable(name)} does not seem to read its case: it prints the same without one, as when its data is pasted in ` +
    `or it stops before it reads. The case was offered ${new Intl.ListFormat("en").format(places)}.`;
  const notes: Note[] = [{ kind: "cause", text }];
  if (functionNames === undefined) return notes;
  return [...notes, { kind: "cause", text: `No function ${functionNames.join(" or ")} could be called in it.` }];
}
