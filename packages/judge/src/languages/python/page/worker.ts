import type { PyodideAPI } from "pyodide";
import { type Ending, type RunRequest, WORKER_FOLDER } from "../../../hosts/protocol";
import { now, RunReporter, send } from "../../../hosts/reporter";
import { SHARED_MODULES } from "../modules";
import host from "./host.py?raw";
import { loadPython } from "./load";

interface Host {
  run(request: string, onStarted: () => void, onCall: () => void): string;
}

const SIGINT = 2;
/** Python checks for signals every few instructions, and reading the clock each time would slow it down. */
const POLLS_PER_LOOK = 64;

function run(pyodide: PyodideAPI, python: Host, request: RunRequest, reporter: RunReporter): boolean {
  const onStarted = (): void => {
    const deadline = now() + request.limits.milliseconds;
    interruptWhen(pyodide, () => reporter.isOverLimit || now() > deadline);
    send({ type: "started" });
  };
  try {
    const json = JSON.stringify({ ...request, folder: WORKER_FOLDER });
    const answer = python.run(json, onStarted, () => reporter.beginCall());
    const { readStdin, ...ending }: Ending & { readStdin?: boolean } = JSON.parse(answer);
    interruptWhen(pyodide, () => false);
    if (readStdin) send({ type: "read-stdin" });
    reporter.end(ending);
    return true;
  } catch (error) {
    // Recursion through code in C, such as `functools.cache`, can fill the browser's own stack.
    reporter.log(`Python itself has failed: ${error}\n`);
    reporter.end({ fault: "crash", endsCheck: true });
    return false;
  }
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
 * special headers, so this buffer works out the byte by itself. Pyodide does not promise that it can; see load.ts.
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
  let reporter: RunReporter | undefined;
  pyodide.setStdout(writerTo((text) => reporter?.print(text)));
  pyodide.setStderr(writerTo((text) => reporter?.log(text)));
  for (const [name, text] of Object.entries({ ...SHARED_MODULES, "host.py": host })) pyodide.FS.writeFile(name, text);
  const python: Host = pyodide.pyimport("host");
  addEventListener("message", ({ data }: MessageEvent<RunRequest>) => {
    reporter = new RunReporter(data);
    send({ type: run(pyodide, python, data, reporter) ? "ready" : "broken" });
  });
  send({ type: "ready" });
}

serve().catch(() => send({ type: "broken" }));
