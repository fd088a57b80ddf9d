// The part of host.cjs that calls a kata's function, in a new context each time.
const { Console } = require("node:console");
const { createRequire } = require("node:module");
const { PassThrough } = require("node:stream");
const { createContext, runInContext, runInNewContext } = require("node:vm");
const { callFunction } = require("./evaluator.cjs");
const { trackedTimers } = require("./timers.cjs");

const standardGlobals = new Set(runInNewContext("Object.getOwnPropertyNames(globalThis)"));
const nodeGlobals = Object.getOwnPropertyNames(globalThis).filter((name) => !standardGlobals.has(name));

/** A new global object with all that Node.js offers, in which nothing can end this process or outlast the case. */
function createWorld(timers) {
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
    ...timers.globals,
  };
  for (const name of nodeGlobals.filter((each) => !(each in globals))) {
    // Node.js loads many of these on first use, which takes time.
    const set = (value) => Object.defineProperty(globals, name, { value, writable: true, configurable: true });
    Object.defineProperty(globals, name, { get: () => globalThis[name], set, configurable: true });
  }
  const context = createContext(globals);
  globals.global = runInContext("globalThis", context);
  const parse = runInContext("JSON.parse", context);
  return { context, ownProcess, parse, waitsForInput };
}

let onUncaught;
process.on("uncaughtException", (error) => onUncaught?.(error));
// The file's own tests may fail in the background, long after its case.
process.on("unhandledRejection", () => {});
process.setMaxListeners(0);

/** Loads the program in a new world, and calls its function on each input. The host can always go on. */
module.exports = async ({ scripts, folder, functionNames, describe, compile }, inputs, send) => {
  const timers = trackedTimers();
  const { context, ownProcess, parse, waitsForInput } = createWorld(timers);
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
    evaluate: (code, filename) => compile(code, filename).runInContext(context),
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
      send({ type: "calling" });
    },
  };
  // A promise that never settles is a hang. Without this, the process would end as if all were well.
  timers.globals.setInterval(() => {}, 2 ** 30);
  const ending = await Promise.race([callFunction(environment, functionNames, inputs), uncaught.then(describe)]);
  timers.cancel();
  send({ ...ending, type: "ended" });
  return true;
};
