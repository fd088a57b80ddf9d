import type { Kata } from "@games/core-text/check";
import { compileError, type Limits, type Outcome } from "../core/runner";
import { compile } from "../languages/javascript/compile";
import { JAVASCRIPT, TYPESCRIPT } from "../languages/javascript/row";
import type { NotCompiled, Script, SourceText } from "../languages/javascript/script";
import { PYTHON } from "../languages/python/row";
import type { Runnable } from "../setup/set-up";
import type { TrialOutcome } from "../setup/trial";
import { CASE_FILE, proposeWays, type Way } from "../setup/ways";
import type { RunRequest } from "./messages";

const ROWS = { javascript: JAVASCRIPT, typescript: TYPESCRIPT, python: PYTHON };

/** A solution in one file. */
export interface PageSource extends SourceText {
  readonly language: keyof typeof ROWS;
}

/** A source whose runs are jobs for an interpreter. It has every way to take a case but an argument. */
export function runnable(kata: Kata, source: PageSource, runJob: (job: RunRequest) => Promise<TrialOutcome>): Runnable {
  const { name, language } = source;
  const names = kata.input?.functionNames ?? [];
  const scripts = new Map<string, Promise<Script | NotCompiled>>();
  /** Python is slow to start again, so a case that has killed it is not run a second time. */
  const fatal = new Map<string | undefined, Outcome>();

  async function send(text: string, job: Omit<RunRequest, "source" | "script">): Promise<TrialOutcome> {
    if (language !== "python" && !scripts.has(text)) scripts.set(text, compile({ name, text }, names));
    const script = await scripts.get(text);
    if (script === undefined || "code" in script) return runJob({ ...job, source: { name, text }, script });
    return compileError(script.syntaxError.text, script.syntaxError.line);
  }

  const callInOneLoad = (inputs: readonly string[], limits: Limits): Promise<TrialOutcome> =>
    send(source.text, { stdin: "", files: {}, call: { names, inputs }, limits });

  function runOnce(way: Way, input: string | undefined, limits: Limits): Promise<TrialOutcome> {
    if (way.callsFunction) return callInOneLoad([input as string], limits);
    const text = way.change?.apply(source.text, CASE_FILE) ?? source.text;
    const files = input === undefined ? {} : Object.fromEntries(way.files.map((path) => [path, input]));
    return send(text, { stdin: way.stdin(input), files, limits });
  }

  return {
    name,
    ways: proposeWays(kata, [source], true).filter((way) => !way.argumentFile),
    jobs: 1,
    debugPrint: ROWS[language].debugPrint,
    callInOneLoad,
    async run(way: Way, input: string | undefined, limits: Limits): Promise<TrialOutcome> {
      const outcome = fatal.get(input) ?? (await runOnce(way, input, limits));
      if (outcome.isLast) fatal.set(input, outcome);
      return outcome;
    },
  };
}
