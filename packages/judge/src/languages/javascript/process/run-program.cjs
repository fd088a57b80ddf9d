// The part of host.cjs that runs a whole program. That shares the host's own globals, so that Node.js's modules and the
// program's packages work as in a process of its own. Afterwards, all that it has changed is put back.
const { Console } = require("node:console");
const { createRequire, isBuiltin } = require("node:module");
const { resolve } = require("node:path");
const { runProgram } = require("./evaluator.cjs");
const { GlobalsSnapshot } = require("./globals-snapshot.cjs");
const { trackedTimers } = require("./timers.cjs");

/** How many milliseconds the work that a program has left may go on after its exit. Then the host gives up. */
const UNWINDING = 50;
/** Node.js's exit status for a module whose top-level `await` never settles. */
const UNSETTLED = 13;
const { setTimeout, clearTimeout, setImmediate } = globalThis;

// `process` itself is left out: on Windows, a look at its `title` can abort a process that has no console window.
const snapshot = new GlobalsSnapshot([process.env, Buffer]);
const ownModules = new Set(Object.keys(require.cache));

/** Gives whether the host can go on. */
module.exports = async (program, args, send) => {
  const timers = trackedTimers();
  const listeners = new Map(process.eventNames().map((name) => [name, process.rawListeners(name)]));
  Object.assign(globalThis, timers.globals, { console: new Console(process.stdout, process.stderr) });
  process.argv = [process.execPath, resolve(program.scripts[0].name), ...args];
  const hasUnwound = await run(program, timers, send);

  for (const name of process.eventNames()) {
    for (const each of process.rawListeners(name)) if (!listeners.get(name)?.includes(each)) process.off(name, each);
  }
  for (const file of Object.keys(require.cache)) if (!ownModules.has(file)) delete require.cache[file];
  process.exitCode = undefined;
  process.chdir(program.folder);
  return snapshot.restore() && hasUnwound;
};

/** Runs the program until nothing of it is left in the event loop, and gives whether that came about. */
function run({ scripts, folder, hasPureModules, describe, compile }, timers, send) {
  return new Promise((finish) => {
    let [isLoaded, isExiting, hasEnded] = [false, false, false];
    let patience;
    const end = (ending = {}) => {
      if (!isExiting) {
        isExiting = true;
        process.emit("exit", Number(process.exitCode ?? 0));
      }
      if (!hasEnded) send({ ...ending, type: "ended", status: Number(process.exitCode ?? 0) & 255 });
      hasEnded = true;
      timers.cancel();
      patience ??= setTimeout(finish, UNWINDING, false).unref();
    };
    const crash = (error) => {
      process.exitCode = 1;
      end(describe(error));
    };

    process.exit = (status = process.exitCode) => {
      process.exitCode = status;
      end();
      throw new Error("The run is over.");
    };
    process.on("uncaughtException", (error) => {
      if (isExiting || process.listenerCount("uncaughtException") === 1) crash(error);
    });
    process.on("beforeExit", () => {
      // A listener of the program's own may start more work. If it starts none, the process ends by itself.
      if (!hasEnded && process.listenerCount("beforeExit") > 1) return;
      if (!isLoaded && hasPureModules) process.exitCode ??= UNSETTLED;
      // What the listeners of `exit` throw is uncaught. So they run in a task of their own, after which this is called again.
      if (!hasEnded) return void setImmediate(end);
      clearTimeout(patience);
      // Node.js emits `beforeExit` for the next run only if its loop has had work since.
      setImmediate(finish, true);
    });

    const watchedRequire = (file) => {
      const native = createRequire(file);
      return Object.assign((name) => {
        if (isBuiltin(name) && native(name) !== process) snapshot.add(native(name));
        return native(name);
      }, native);
    };
    const evaluate = (code, filename) => compile(code, filename).runInThisContext();
    runProgram({ scripts, folder, hasPureModules, evaluate, createRequire: watchedRequire }).then(
      () => {
        isLoaded = true;
      },
      (error) => process.emit("uncaughtException", error),
    );
  });
}
