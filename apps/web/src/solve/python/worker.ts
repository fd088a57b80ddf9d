import { PYTHON_EVALUATOR } from "@games/judge/evaluate";
import type { PyodideAPI } from "pyodide";
import { type Ending, FOLDER, type Job } from "../sandbox/messages";
import { now, Reporter, send } from "../sandbox/reporter";
import host from "./host.py?raw";
import { loadPython } from "./load";

/** What `host.py` answers, as JSON. */
interface Result extends Pick<Ending, "isMissing" | "isCutShort"> {
  readonly returned?: string;
  readonly status?: number;
  readonly error?: string;
  readonly errorLine?: number | null;
  readonly isStopped?: boolean;
  readonly isCompileError?: boolean;
}

interface Host {
  run(job: string, onStarted: () => void, onLoaded: () => void): string;
}

const SIGINT = 2;
/** Python asks for signals every few instructions, and reading the clock each time would slow it down. */
const POLLS_PER_LOOK = 64;

function run(pyodide: PyodideAPI, python: Host, job: Job, reporter: Reporter): boolean {
  const onStarted = (): void => {
    const deadline = now() + job.limits.milliseconds;
    interruptWhen(pyodide, () => reporter.isOverLimit || now() > deadline);
    send({ type: "started" });
  };
  try {
    const request = JSON.stringify({ ...job, folder: FOLDER });
    const result: Result = JSON.parse(python.run(request, onStarted, () => reporter.beginCall()));
    interruptWhen(pyodide, () => false);
    if (result.returned !== undefined) reporter.answer(`${result.returned}\n`);
    reporter.log(result.error ?? "");
    reporter.end(endingOf(result));
    return true;
  } catch (error) {
    // Recursion through code in C, such as `functools.cache`, can fill the browser's own stack.
    reporter.log(`Python itself has failed: ${error}\n`);
    reporter.end({ fault: "crash", isLast: true });
    return false;
  }
}

function endingOf({ status = 0, error, errorLine, isStopped, isCompileError, isMissing, isCutShort }: Result): Ending {
  const known = { errorLine: errorLine ?? undefined, isMissing, isCutShort };
  if (isCompileError) return { ...known, fault: "compile-error" };
  if (isStopped) return { ...known, fault: "time-out" };
  if (error !== undefined) return { ...known, fault: "crash" };
  return { ...known, fault: status === 0 ? undefined : "crash", exit: `exit status ${status}` };
}

function writerTo(take: (text: string) => void): { write(bytes: Uint8Array): number } {
  const decoder = new TextDecoder();
  return {
    write(bytes: Uint8Array): number {
      take(decoder.decode(bytes, { stream: true }));
      return bytes.length;
    },
  };
}

/**
 * Pyodide polls the first byte of a buffer for a signal. Another thread could write there only on a site that sends
 * special headers, so this buffer works out the byte by itself.
 */
function interruptWhen(pyodide: PyodideAPI, isDue: () => boolean): void {
  let polls = 0;
  const buffer = {
    get 0(): number {
      return ++polls % POLLS_PER_LOOK === 0 && isDue() ? SIGINT : 0;
    },
    set 0(_: number) {},
  };
  pyodide.setInterruptBuffer(buffer as unknown as Uint8Array);
}

async function serve(): Promise<void> {
  send({ type: "loading", share: 0 });
  const pyodide = await loadPython((share) => send({ type: "loading", share }));
  let reporter: Reporter | undefined;
  pyodide.setStdout(writerTo((text) => reporter?.print(text)));
  pyodide.setStderr(writerTo((text) => reporter?.log(text)));
  pyodide.FS.writeFile("evaluator.py", PYTHON_EVALUATOR);
  pyodide.FS.writeFile("host.py", host);
  const python: Host = pyodide.pyimport("host");
  addEventListener("message", ({ data }: MessageEvent<Job>) => {
    reporter = new Reporter(data);
    send({ type: run(pyodide, python, data, reporter) ? "ready" : "broken" });
  });
  send({ type: "ready" });
}

serve().catch(() => send({ type: "broken" }));
