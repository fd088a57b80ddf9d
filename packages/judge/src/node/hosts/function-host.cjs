// Calls a kata's function for each case, in a new context each time. runners/function-host.ts describes the messages.
const { Console } = require("node:console");
const { writeSync } = require("node:fs");
const { Socket } = require("node:net");
const { createInterface } = require("node:readline");
const { PassThrough } = require("node:stream");
const { createContext, runInContext, runInNewContext } = require("node:vm");
const { load, describe } = require("./loader.cjs");

const [marker] = process.argv.splice(2);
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

async function call(input, { context, ownProcess, parse, waitsForInput }) {
  const evaluate = (script) => script.runInContext(context);
  const { module, finished } = load({ evaluate, isMain: false, replacements: { process: ownProcess } });
  let loadError;
  const isCutShort = await Promise.race([finished.then(() => false), waitsForInput.then(() => true)]).catch((error) => {
    loadError = error;
    return true;
  });
  try {
    const solution = module.findFunction?.();
    if (solution === undefined) return { isMissing: true };
    send({ isLoaded: true });
    return { returned: String(await solution(...Object.values(parse(input)))), isCutShort };
  } catch (error) {
    // The call may have failed only because the file stopped before its end.
    const cause =
      loadError && error?.name === "ReferenceError"
        ? `\nBefore that, loading the file gave this error:\n${describe(loadError)}`
        : "";
    return { error: describe(error) + cause, isCutShort };
  }
}

async function serve() {
  let onUncaught;
  process.on("uncaughtException", (error) => onUncaught?.(error));
  // The file's own tests may fail in the background, long after its case.
  process.on("unhandledRejection", () => {});
  process.setMaxListeners(0);
  send({ isReady: true });
  for await (const line of createInterface({ input: new Socket({ fd: 3 }) })) {
    const world = createWorld();
    const result = await new Promise((resolve, reject) => {
      onUncaught = reject;
      call(JSON.parse(line), world).then(resolve, reject);
    }).catch((error) => ({ error: describe(error) }));
    for (const cancel of world.timers) cancel();
    send(result);
  }
  process.exit();
}

serve();
