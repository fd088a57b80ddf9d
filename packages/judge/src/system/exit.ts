import { constants } from "node:os";

/** Bubblewrap reports a signal as an exit status, 128 higher. */
const CRASH_SIGNALS = ["SIGILL", "SIGABRT", "SIGBUS", "SIGFPE", "SIGKILL", "SIGSEGV", "SIGXFSZ"] as const;

/** Windows has no signals: a process that crashes exits with the NTSTATUS code of its exception. */
const WINDOWS_CRASHES: ReadonlyMap<number, string> = new Map([
  [0xc0000005, "an access violation, as from a null pointer"],
  [0xc000001d, "an illegal instruction"],
  [0xc0000094, "a division by zero"],
  [0xc00000fd, "a stack overflow"],
  [0xc0000135, "a missing DLL"],
  [0xc0000374, "a corrupted heap"],
  [0xc0000409, "an abort or a buffer overrun"],
  [0xe0434352, "an unhandled .NET exception"],
]);

/** How a process ended, to follow "The program ended with". */
export function describeExit(status: number | null, signal: string | null, isSandboxed: boolean): string {
  const name = signal ?? CRASH_SIGNALS.find((each) => isSandboxed && status === 128 + constants.signals[each]);
  if (name !== undefined) return `signal ${name}`;
  const crash = WINDOWS_CRASHES.get(status as number);
  return crash === undefined ? `exit status ${status}` : `${crash} (0x${status?.toString(16).toUpperCase()})`;
}
