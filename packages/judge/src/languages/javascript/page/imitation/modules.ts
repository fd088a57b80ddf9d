import { Buffer } from "buffer/";
import { EventEmitter } from "events/";
import { format, inspect } from "node-inspect-extracted";
import path from "path-browserify";
import type { Readable } from "readable-stream";
import { createAssert, isDeepEqual } from "./assert";
import { createFs, Files, pathOf } from "./fs";
import { createConsole, createProcess, type Process } from "./process";
import { createReadline } from "./readline";
import { textOf } from "./streams";
import { nodeError, type System } from "./system";

/** As much of Node.js as a solution to a kata needs. */
export interface ImitatedNode {
  readonly globals: { readonly process: Process };
  require(name: string): unknown;
}

/** All runs share these. Everything else is created for each run. */
export const SHARED_MODULES = { Buffer, EventEmitter, path, inspect };

export function createNode(system: System): ImitatedNode {
  const { loop } = system;
  const files = new Files(system);
  const [fs, readline, assert] = [createFs(files, system), createReadline(), createAssert()];
  const process = createProcess(files, system);
  const console = createConsole(process);
  const text = async (stream: Readable): Promise<string> => (await stream.toArray()).map(textOf).join("");
  // A file's own tests are no part of its solution, so they are not run.
  const skip = (): void => {};
  const modules: Record<string, unknown> = {
    assert,
    "assert/strict": assert.strict,
    buffer: { Buffer },
    console,
    events: EventEmitter,
    fs,
    "fs/promises": fs.promises,
    module: { createRequire: (): ImitatedNode["require"] => require },
    os: { EOL: "\n", platform: (): string => "linux" },
    path,
    perf_hooks: { performance },
    process,
    readline,
    "readline/promises": readline.promises,
    "stream/consumers": {
      text,
      json: async (stream: Readable): Promise<unknown> => JSON.parse(await text(stream)),
      buffer: async (stream: Readable): Promise<Buffer> => Buffer.from(await text(stream)),
    },
    test: Object.assign(skip, { test: skip, describe: skip, it: skip }),
    timers: loop.globals,
    "timers/promises": {
      setTimeout: (delay: number, value: unknown): Promise<unknown> =>
        new Promise((resolve) => loop.add(() => resolve(value), delay)),
    },
    url: { URL, fileURLToPath: pathOf, pathToFileURL: (name: string): URL => new URL(`file://${pathOf(name)}`) },
    util: { format, inspect, promisify, isDeepStrictEqual: isDeepEqual, TextDecoder, TextEncoder },
  };
  function require(name: string): unknown {
    const key = name.replace(/^node:/, "");
    if (Object.hasOwn(modules, key)) return modules[key];
    throw nodeError("MODULE_NOT_FOUND", `Cannot find module '${name}'`);
  }
  const globals = { ...loop.globals, process, console, Buffer, global: globalThis };
  return { globals, require };
}

function promisify(action: (...args: unknown[]) => void): (...args: unknown[]) => Promise<unknown> {
  return (...args: unknown[]): Promise<unknown> =>
    new Promise((resolve, reject) =>
      action(...args, (error: unknown, result: unknown) => (error ? reject(error) : resolve(result))),
    );
}
