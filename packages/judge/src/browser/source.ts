import type { Kata } from "@games/core-text/check";
import { compileError, type Limits, type Outcome, type RunMode } from "../core/runner";
import type { RunRequest } from "../hosts/protocol";
import { compile } from "../languages/javascript/compile";
import { JAVASCRIPT, TYPESCRIPT } from "../languages/javascript/row";
import type { NotCompiled, Script, SourceText } from "../languages/javascript/script";
import { PYTHON } from "../languages/python/row";
import type { UntriedProgram } from "../setup/set-up";
import type { TrialOutcome } from "../setup/trial";
import { CASE_FILE, proposeWays, type Way } from "../setup/ways";

const ROWS = { javascript: JAVASCRIPT, typescript: TYPESCRIPT, python: PYTHON };

/** A solution in one file. */
export interface PageSource extends SourceText {
  readonly language: keyof typeof ROWS;
}

/** A source whose runs are requests to a host. It has every way to take a case but an argument. */
export function pageProgram(
  kata: Kata,
  source: PageSource,
  runInHost: (request: RunRequest) => Promise<TrialOutcome>,
): UntriedProgram {
  const { name, language } = source;
  const names = kata.input?.functionNames ?? [];
  const scripts = new Map<string, Promise<Script | NotCompiled>>();
  /** Python is slow to start again, so a case that has killed it is not run a second time. */
  const fatal = new Map<string | undefined, Outcome>();

  async function send(text: string, request: Omit<RunRequest, "source" | "compiled">): Promise<TrialOutcome> {
    if (language !== "python" && !scripts.has(text)) scripts.set(text, compile({ name, text }, names));
    const script = await scripts.get(text);
    if (script === undefined || "code" in script)
      return runInHost({ ...request, source: { name, text }, compiled: script });
    return compileError(script.syntaxError.text, script.syntaxError.line);
  }

  const call = (inputs: readonly string[], limits: Limits, mode?: RunMode): Promise<TrialOutcome> =>
    send(source.text, { stdin: "", files: {}, call: { names, inputs }, limits, realSleeps: mode?.realSleeps });

  function runOnce(way: Way, input: string | undefined, limits: Limits, mode?: RunMode): Promise<TrialOutcome> {
    if (way.callsFunction) return call([input as string], limits, mode);
    const text = way.change?.apply(source.text, CASE_FILE) ?? source.text;
    const files = input === undefined ? {} : Object.fromEntries(way.files.map((path) => [path, input]));
    return send(text, { stdin: way.stdin(input), files, limits, realSleeps: mode?.realSleeps });
  }

  return {
    name,
    ways: proposeWays(kata, [source], true).filter((way) => !way.argumentFile),
    jobs: 1,
    debugPrint: ROWS[language].debugPrint,
    callInOneLoad: (inputs, limits, _signal, mode) => call(inputs, limits, mode),
    async run(
      way: Way,
      input: string | undefined,
      limits: Limits,
      _signal: AbortSignal,
      mode?: RunMode,
    ): Promise<TrialOutcome> {
      const outcome = fatal.get(input) ?? (await runOnce(way, input, limits, mode));
      if (outcome.endsCheck) fatal.set(input, outcome);
      return outcome;
    },
  };
}
