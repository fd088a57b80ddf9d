#!/usr/bin/env node
import { createReadStream, fstatSync } from "node:fs";
import { run } from "./commands/dispatch";
import type { Io, Sink, Terminal } from "./io/io";
import { calledName, handoutAround } from "./io/launcher";
import { catchSignals } from "./io/signals";
import { openSink } from "./io/sinks";

let stderr: Sink | undefined;
let interruption: AbortSignal | undefined;

const io: Io = {
  stdout: openSink(1, () => process.stdout),
  get stderr(): Sink {
    stderr ??= openSink(2, () => process.stderr);
    return stderr;
  },
  stdin(): AsyncIterable<Uint8Array> | undefined {
    const stats = fstatSync(0);
    // Given a folder, `process.stdin` would look like an empty file.
    if (stats.isFile() || stats.isDirectory()) return createReadStream("", { fd: 0, highWaterMark: 2 ** 20 });
    return process.stdin.isTTY ? undefined : process.stdin;
  },
  async terminal(): Promise<Terminal | undefined> {
    return io.stdout.isTerminal ? (await import("./terminal/open")).openTerminal() : undefined;
  },
  interruption(): AbortSignal {
    interruption ??= catchSignals();
    return interruption;
  },
  get name(): string {
    return calledName(process.argv[1] ?? "");
  },
  handout: handoutAround(__dirname),
  platform: process.platform,
};

run(process.argv.slice(2), io).then((status) => {
  process.exitCode = status;
});
