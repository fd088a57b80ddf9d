import { describe, it } from "vitest";
import { useScratch } from "../scratch";
import { LIMITS, withProgram } from "../with-program";

useScratch();

/** Each program starts by logging its process's id. */
const python = (text, others) => ({
  "a.py": `import os, sys; print(os.getpid(), file=sys.stderr)\n${text}`,
  ...others,
});
const script = (text, others, name = "a.js") => ({ [name]: `console.error(process.pid);\n${text}`, ...others });
const READ = 'require("fs").readFileSync(0, "utf8")';

const KEEP_THEIR_HOST = {
  "state in a Python neighbour, the library and the process": python(
    `import builtins, decimal, fileinput, logging, math, state
print(next(fileinput.input()), state.seen, hasattr(math, "seen"), hasattr(builtins, "seen"), os.environ.get("SEEN"))
print(decimal.Decimal(1) / 3, os.path.basename(os.getcwd()), sys.argv, sys.getrecursionlimit())
logging.getLogger().addHandler(logging.StreamHandler(sys.stdout)); logging.warning("once")
state.seen.append(1); math.seen = builtins.seen = os.environ["SEEN"] = "1"
decimal.getcontext().prec = 2; os.chdir(".."); sys.setrecursionlimit(5000)`,
    { "state.py": "seen = []" },
  ),
  "Python's raw descriptors, which it closes": python(
    `os.write(1, os.read(0, 1)); print(open(0).read(), open("/dev/null" if os.name != "nt" else "nul").read())
sys.stdout.close(); os.close(1)`,
  ),
  "printing as Python exits": python(
    `import atexit
class Last:
    def __del__(self): print("collected")
last = Last(); atexit.register(print, input()); sys.exit(3)`,
  ),
  "a Python file that is left open": python('out = open(1, "w"); out.write(open("/dev/stdin").read())'),
  "an error in Python": python("print(input())\n1 / 0"),
  "a Python thread that is joined": python(
    "from threading import Thread\nthread = Thread(target=lambda: print(input())); thread.start(); thread.join()",
  ),
  "Python's terminal": python(
    "import msvcrt, subprocess\nwhile not msvcrt.kbhit(): pass\nprint(input(), msvcrt.getch())",
  ),
  "state in a JavaScript neighbour, a package, the library and the process": script(
    `const [near, far, path] = [require("./near"), require("far"), require("path")];
    console.log(${READ}, near.runs++, far.runs++, path.seen, [].seen, globalThis.seen, process.env.SEEN);
    console.count(); console.log(path.basename(process.cwd()), process.argv.length, require.main === module);
    seen = path.seen = Array.prototype.seen = process.env.SEEN = "1"; process.chdir(".."); process.argv.push("x");`,
    { "near.js": "exports.runs = 0;", "node_modules/far/index.js": "exports.runs = 0;" },
  ),
  "JavaScript's raw descriptors, and a stream that it ends": script(
    `const fs = require("fs"), byte = Buffer.alloc(1), fd = fs.openSync("/dev/stdin", "r");
    fs.readSync(fd, byte); fs.closeSync(fd); fs.writeSync(1, byte); process.stdout.end("end");`,
  ),
  "printing as JavaScript exits": script(
    `let text = ""; process.stdin.setRawMode(true).on("data", (chunk) => { text += chunk; });
    process.on("exit", (status) => console.log(text, status)); process.exitCode = 2;`,
  ),
  "a process.exit that is caught, with timers left": script(
    `setInterval(() => console.log("tick"), 500); setTimeout(() => console.log("late"), 400).unref();
    require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
      try { console.log(line); process.exit(0); } catch {}
      console.log("after");
    });`,
  ),
  "work that starts before the exit": script(`process.once("beforeExit", () => setTimeout(console.log, 1, ${READ}));`),
  "a rejected promise": script(`console.log(${READ});\nPromise.resolve().then(() => null.x);`),
  "a module that awaits for ever": script(
    'import { readFile } from "fs/promises"; console.log(await readFile("/dev/stdin", "utf8"), typeof require); await new Promise(() => {});',
    {},
    "a.mjs",
  ),
  TypeScript: script(`const text: string = ${READ}; setTimeout(() => console.log(text), 5);`, {}, "a.ts"),
};

const END_THEIR_HOST = {
  "a Python thread that is left": python("import threading\nthreading.Timer(0.2, print, [input()]).start()"),
  "os._exit": python("print(input()); os._exit(4)"),
  "a frozen built-in": script(`console.log(${READ}, Object.isFrozen(Math)); Object.freeze(Math);`),
};

describe("a host gives the outcome of a new process", { timeout: 120_000 }, () => {
  const programs = [KEEP_THEIR_HOST, END_THEIR_HOST].flatMap((group, index) =>
    Object.entries(group).map(([name, files]) => [name, files, index === 0 ? 1 : 3]),
  );
  it.for(programs)("after %s", ([, files, hosts], { skip, expect }) =>
    withProgram(files, skip, async (run) => {
      const { stdout, exit, fault, errorLine } = await run("two°\n");
      const hosted = [];
      for (const input of ["one\n", "two°\n", "three\n"]) hosted.push(await run(input, { inHost: true }));
      expect(stdout).toMatch(/^t/);
      expect(hosted[1]).toMatchObject({ stdout, exit, fault });
      expect(hosted[1].errorLine).toBe(errorLine);
      expect(new Set(hosted.map(({ stderr }) => Number.parseInt(stderr, 10))).size).toBe(hosts);
    }),
  );

  it("after a run that it had to stop", ({ skip, expect }) =>
    withProgram(
      python('text = input()\nwhile text == "hang": pass\nwhile text == "flood": print(text * 99)\nprint(text)'),
      skip,
      async (run) => {
        const inHost = { inHost: true };
        expect(await run("hang\n", inHost, { ...LIMITS, milliseconds: 300 })).toMatchObject({
          fault: "time-out",
          errorLine: 3,
        });
        expect(await run("flood\n", inHost)).toMatchObject({ fault: "output-limit" });
        expect(await run("fine\n", inHost)).toMatchObject({
          fault: undefined,
          stdout: expect.stringMatching(/^fine\s+$/),
        });
      },
    ));
});

it("skips Python's sleeps, unless real ones are asked for", { timeout: 120_000 }, ({ skip, expect }) =>
  withProgram(python("from time import sleep\nsleep(float(input()))"), skip, async (run) => {
    for (const inHost of [false, true, true]) {
      expect(await run("1000\n", { inHost })).toMatchObject({ fault: undefined, skippedSleep: true });
    }
    const real = await run("1000\n", { inHost: true, realSleeps: true }, { ...LIMITS, milliseconds: 200 });
    expect([real.fault, real.skippedSleep]).toEqual(["time-out", undefined]);
  }),
);

it(
  "lets a Python program that can do without msvcrt find out whether the system has it",
  ({ skip, expect }) =>
    withProgram(
      python("try:\n  import msvcrt\n  print(hasattr(msvcrt, 'setmode'))\nexcept ImportError:\n  print('none')"),
      skip,
      async (run) => {
        expect((await run("\n")).stdout.trim()).toBe(process.platform === "win32" ? "True" : "none");
      },
    ),
  120_000,
);
