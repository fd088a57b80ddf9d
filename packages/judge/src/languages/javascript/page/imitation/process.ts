import { EventEmitter } from "events/";
import { format, type InspectOptions, inspect } from "node-inspect-extracted";
import type { Readable, Writable } from "readable-stream";
import { WORKER_FOLDER } from "../../../../hosts/protocol";
import { now } from "../../../../hosts/reporter";
import type { Files } from "./fs";
import { connectStreams, createReadable, createWritable } from "./streams";
import type { System } from "./system";

export interface Process extends EventEmitter {
  readonly stdout: Writable;
  readonly stderr: Writable;
  exitCode?: number;
  exit(status?: number): never;
  nextTick(callback: () => void): void;
}

export function createProcess(files: Files, { request, loop, exit }: System): Process {
  // While a file's function is being called, no input ever arrives, so its main part never gets to run.
  const stdin = Object.assign(
    createReadable(loop, () => (request.call ? undefined : files.read(0))),
    { fd: 0 },
  );
  const nanoseconds = (): number => Math.round(now() * 1e6);
  const hrtime = ([seconds, rest]: readonly [number, number] = [0, 0]): number[] => {
    const passed = nanoseconds() - seconds * 1e9 - rest;
    return [Math.floor(passed / 1e9), passed % 1e9];
  };
  const process: Process = Object.assign(new EventEmitter(), {
    stdin,
    stdout: createWritable(1, files.write.bind(files)),
    stderr: createWritable(2, files.write.bind(files)),
    argv: ["/usr/bin/node", `${WORKER_FOLDER}/${request.source.name}`],
    env: {},
    platform: "linux",
    version: "v20.0.0",
    versions: { node: "20.0.0" },
    cwd: (): string => WORKER_FOLDER,
    openStdin: (): Readable => stdin.resume(),
    exit: (status?: number): never => exit(Number(status ?? process.exitCode ?? 0)),
    nextTick: (callback: (...args: unknown[]) => void, ...args: unknown[]): void =>
      queueMicrotask(() => callback(...args)),
    hrtime: Object.assign(hrtime, { bigint: (): bigint => BigInt(nanoseconds()) }),
    uptime: (): number => now() / 1000,
  });
  connectStreams(process);
  return process;
}

const SILENT_METHODS = ["clear", "count", "countReset", "groupEnd", "time", "timeEnd", "timeLog"];

export function createConsole(process: Process): object {
  const log = (...values: unknown[]): void => void process.stdout.write(`${format(...values)}\n`);
  const error = (...values: unknown[]): void => void process.stderr.write(`${format(...values)}\n`);
  return {
    ...Object.fromEntries(SILENT_METHODS.map((name) => [name, (): void => {}])),
    ...{ log, info: log, debug: log, table: log, error, warn: error, trace: error },
    group: (...labels: unknown[]): void => void (labels.length > 0 && log(...labels)),
    dir: (value: unknown, options?: InspectOptions): void => log("%s", inspect(value, options)),
    assert: (isTrue: unknown, ...values: unknown[]): void => void (isTrue || error("Assertion failed", ...values)),
  };
}
