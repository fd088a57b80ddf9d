import { closeSync } from "node:fs";
import { SIGNAL_STATUS, Stop } from "./stop";

/** Keeps signals from ending the process. The first one aborts the returned signal, with a `Stop`. */
export function catchSignals(): AbortSignal {
  const controller = new AbortController();
  for (const [name, status] of Object.entries(SIGNAL_STATUS)) {
    process.on(name, () => controller.abort(new Stop(status)));
  }
  surviveClosedTerminal();
  return controller.signal;
}

/**
 * A process that catches SIGHUP outlives its terminal. At exit, Node.js 20 restores the terminal's modes, and aborts
 * with a native stack trace if that fails. It skips a descriptor that is closed.
 */
function surviveClosedTerminal(): void {
  const { isatty } = process.getBuiltinModule("node:tty");
  const terminals = [0, 1, 2].filter(isatty);
  process.on("exit", () => {
    for (const fd of terminals) if (!isatty(fd)) closeSync(fd);
  });
}
