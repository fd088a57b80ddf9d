// Calls a kata's function for each case, in a new context each time. ../function-host.ts describes the messages.
// node function-host.cjs SCRIPTS.json MARKER
const { Console } = require("node:console");
const { writeSync } = require("node:fs");
const { createRequire } = require("node:module");
const { Socket } = require("node:net");
const path = require("node:path");
const { createInterface } = require("node:readline");
const { PassThrough } = require("node:stream");
const { createContext, runInContext, runInNewContext, Script } = require("node:vm");
const errors = require("./errors.cjs");
const { callFunction } = require("./evaluator.cjs");

const [programFile, marker] = process.argv.splice(2);
const { scripts, functionNames } = require(programFile);
const [folder, entry] = [process.cwd(), path.resolve(scripts[0].name)];
const describe = (error) => errors.describe(error, entry);
const send = (message) => writeSync(1, `${marker}${JSON.stringify(message)}\n`);

const standardGlobals = new Set(runInNewContext("Object.getOwnPropertyNames(globalThis)"));
const nodeGlobals = Object.getOwnPropertyNames(globalThis).filter((name) => !standardGlobals.has(name));

/** A new global object with all that Node.js offers, in which nothing can end this process or outlast the case. */
function createWorld() {
  const timers = [];
  const tracked =
    (start, cancel) =>
    (...args) => {
      const timer = start(...args);
      timers.push(() => cancel(timer));
      return timer;
    };
  let stdin;
  let onWait;
  const waitsForInput = new Promise((resolve) => {
    onWait = resolve;
  });
  const ownProcess = Object.create(process, {
    env: { value: { ...process.env } },
    exit: {
      writable: true,
      value(status = 0) {
        throw new Error(`process.exit(${status}) was called before the function returned`);
      },
    },
    // No input ever arrives, so the file's main part never gets to run.
    stdin: {
      get() {
        setImmediate(onWait);
        stdin ??= new PassThrough();
        return stdin;
      },
    },
  });
  const globals = {
    console: new Console(process.stdout),
    process: ownProcess,
    setTimeout: tracked(setTimeout, clearTimeout),
    setInterval: tracked(setInterval, clearInterval),
    setImmediate: tracked(setImmediate, clearImmediate),
  };
  for (const name of nodeGlobals.filter((each) => !(each in globals))) {
    // Node.js loads many of these on first use, which takes time.
    const set = (value) => Object.defineProperty(globals, name, { value, writable: true, configurable: true });
    Object.defineProperty(globals, name, { get: () => globalThis[name], set, configurable: true });
  }
  const context = createContext(globals);
  globals.global = runInContext("globalThis", context);
  const parse = runInContext("JSON.parse", context);
  return { context, ownProcess, parse, waitsForInput, timers };
}

const compiled = new Map();
let onUncaught;

/** Loads the program in a new world, and calls its function on each input. */
async function call(inputs) {
  const { context, ownProcess, parse, waitsForInput, timers } = createWorld();
  let onFailure;
  const uncaught = new Promise((resolve) => {
    onFailure = resolve;
  });
  // What the file's own tests throw in the background is no part of the call.
  onUncaught = undefined;
  const environment = {
    scripts,
    folder,
    describe,
    parseJson: parse,
    evaluate(code, filename) {
      if (!compiled.has(filename)) compiled.set(filename, new Script(code, { filename }));
      return compiled.get(filename).runInContext(context);
    },
    createRequire(file) {
      const native = createRequire(file);
      return Object.assign((name) => (/^(node:)?process$/.test(name) ? ownProcess : native(name)), native);
    },
    async waitFor(loading) {
      await Promise.race([loading, waitsForInput]);
      // By the next tick, the promises that the file has started have gone as far as they can.
      await new Promise(process.nextTick);
    },
    onCall() {
      onUncaught = onFailure;
      send({ isCalling: true });
    },
  };
  const result = await Promise.race([callFunction(environment, functionNames, inputs), uncaught.then(describe)]);
  for (const cancel of timers) cancel();
  return result;
}

async function serve() {
  for (const stream of [process.stdout, process.stderr]) stream._handle?.setBlocking?.(true);
  process.on("uncaughtException", (error) => onUncaught?.(error));
  // The file's own tests may fail in the background, long after its case.
  process.on("unhandledRejection", () => {});
  process.setMaxListeners(0);
  send({ isReady: true });
  for await (const line of createInterface({ input: new Socket({ fd: 3 }) })) send(await call(JSON.parse(line)));
  process.exit();
}

serve();
