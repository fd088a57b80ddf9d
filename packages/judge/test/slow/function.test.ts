import { compareText } from "@games/core-text/check";
import { describe, it } from "vitest";
import { check, languageOf } from "../../src";
import { skipWithout, useScratch, write } from "../scratch";

useScratch();

const sum = (input) => `${JSON.parse(input).numbers.reduce((a, b) => a + b, 0)}${JSON.parse(input).unit}\n`;
const caseOf = (...numbers) => `${JSON.stringify({ numbers, unit: "°" })}\n`;
/** A kata of the tests' own: a function adds numbers, and puts a unit after them. */
const kata = {
  examples: [caseOf(1, 2)],
  input: { functionNames: ["addUp", "add_up"] },
  generate: (seed) => caseOf(seed % 100, 4),
  answer: sum,
  compare: (input, output) => compareText(sum(input), output),
};
const options = { count: 5, timeout: 30_000 };

const JS = "(numbers, unit) { return numbers.reduce((a, b) => a + b, 0) + unit; }";
const PYTHON = "def add_up(numbers, unit):\n    return str(sum(numbers)) + unit\n";

async function checkFiles(files, skip, more = {}) {
  const source = write(files);
  skipWithout(languageOf(source).id, skip);
  return check(kata, { source }, { ...options, ...more });
}

describe("a right function passes", { timeout: 120_000 }, () => {
  it.for(
    Object.entries({
      "with global state of every kind": {
        "a.js": `const state = require("./state"); let total = 0; console.log("own test");
          Object.defineProperty(Array.prototype, "last", { get() { return this.at(-1); } });
          setInterval(() => { throw new Error("late"); }, 1);
          function addUp(numbers, unit) {
            for (n of numbers) total += n;
            if (!(numbers instanceof Array) || state.calls++ || globalThis.seen) return "stale";
            seen = true;
            return total + unit;
          }`,
        "state.js": "exports.calls = 0;",
      },
      "in a namespace, with an own test that fails": {
        "a.ts": `namespace Sums { export let calls = 0; export const of = (numbers: number[]) => numbers.reduce((a, b) => a + b); }
          const addUp = (numbers: number[], unit: string): string => Sums.of(numbers) + unit;
          if (addUp([5], "") !== "6") throw new Error("failed");`,
      },
      "in Python, with an own test that fails, and a missing test framework": {
        "a.py": `from __future__ import annotations
import no_such_framework
def add_up(numbers: Unknown, unit):
    return later(sum(numbers), unit)
assert add_up([5], "") == "5"
def later(total, unit): return f"{total}{unit}"`,
      },
      "in Python, with neighbours named like modules that our host uses": {
        "a.py": "import token, json\ndef add_up(numbers, unit): return json.join(token.total(numbers), unit)",
        "token.py": "total = sum",
        "json.py": "def join(a, b): return f'{a}{b}'",
      },
      "in a module with no export": { "a.mjs": `import os from "node:os"; await os.EOL; function addUp${JS}` },
      "imported from a neighbour": {
        "a.mjs": 'import { addUp } from "./b.mjs";',
        "b.mjs": `export function addUp${JS}`,
      },
      "async, in TypeScript": {
        "a.ts": `export const addUp = async (numbers: number[], unit: string): Promise<string> => {
          await new Promise((resolve) => setTimeout(resolve, 1)); return structuredClone(numbers).reduce((a, b) => a + b) + unit; };`,
      },
      "with own tests that fail and exit": {
        "a.js": `function addUp${JS}\nrequire("assert").equal(1, 2); process.exit(1);`,
      },
      "with tests pasted from a site": { "a.js": `function addUp${JS}\nTest.assertEquals(addUp([1], ""), "1");` },
      "with a main part that asks for input": {
        "a.mjs": `import { createInterface } from "readline/promises"; import { stdin, stdout } from "process";
          function addUp${JS}\nconsole.log(addUp(await createInterface(stdin, stdout).question("Numbers? ")));`,
      },
      "as a whole program, if it takes other arguments": {
        "a.js": `const addUp = ({ numbers, unit }) => numbers.reduce((a, b) => a + b) + unit;
          if (require.main === module) console.log(addUp(JSON.parse(require("fs").readFileSync(0))));`,
      },
      "as a whole program, if it is only named": {
        "a.js": `// addUp\nconst { numbers, unit } = JSON.parse(require("fs").readFileSync(0));\nconsole.log((function ${JS})(numbers, unit))`,
      },
      "in Python, with global state": {
        "platform.py": `import state, sys, dataclasses
@dataclasses.dataclass
class Total:
    value: "int" = 0
total = Total()
print("own test")
def addUp(numbers, unit, seen=[]):
    state.calls += 1
    seen += numbers
    total.value += sum(seen) * state.calls
    print("log")
    sys.stdout.close()
    return f"{total.value}{unit}"
if __name__ == "__main__":
    raise Exception("main")`,
        "state.py": "calls = 0",
      },
      "in Python, with unittest": { "a.py": `import unittest\n${PYTHON}unittest.main()` },
      "in Python, with a main part that asks for input": {
        "a.py": `${PYTHON}print(add_up(eval(input("? ")), input("? ")))`,
      },
    }),
  )("%s", async ([, files], { skip, expect }) => {
    expect((await checkFiles(files, skip)).failure).toBeUndefined();
  });
});

describe("a wrong function", { timeout: 120_000 }, () => {
  const onSeven = (js, python) => [
    {
      "a.js": `console.log("own test");\nfunction addUp(n, u) { if (n[0] === 7) { console.log("seven"); ${js} }\n return n[0] + u; }`,
    },
    {
      "a.py": `import os\nprint("own test")\ndef add_up(n, u):\n    if n[0] == 7:\n        print("seven")\n        ${python}\n    return f"{n[0]}{u}"`,
    },
  ];
  const faults = [
    ["wrong-answer", onSeven("return 0", "return 0"), /^seven\n$/],
    [
      "crash",
      onSeven("null.x", "None.x"),
      /^seven\n.*Error.*\(a\.js:2\)\n$|^seven\nTraceback.*\n {2}File "a\.py", line 6/s,
    ],
    ["crash", onSeven("process.kill(process.pid, 'SIGKILL')", "os._exit(3)"), /^seven\n$/],
    ["time-out", onSeven("for (;;);", "while True: pass"), /^seven\n$/],
  ];
  it.for(
    faults.flatMap(([verdict, programs, log]) => programs.map((files) => [verdict, Object.keys(files)[0], files, log])),
  )(
    "gets the verdict %s in %s, with that call's log, and spoils no other case",
    async ([verdict, , files, log], { skip, expect }) => {
      const checkpoint = (id, number) => ({ id, topic: id, title: id, cases: [caseOf(number)] });
      const checkpoints = [checkpoint("before", 1), checkpoint("seven", 7), checkpoint("after", 2)];
      const source = write(files);
      skipWithout(languageOf(source).id, skip);
      const report = await check(
        { ...kata, examples: [], checkpoints },
        { source },
        { count: 0, timeout: 1500, jobs: 1 },
      );
      expect(report.checkpoints.map(({ status }) => status)).toEqual(["passed", "failed", "passed"]);
      expect(report.failure).toMatchObject({ verdict, stderr: expect.stringMatching(log) });
    },
  );

  it.for([
    ["is told to return what it prints", "function addUp(n, u) { console.log(n[0] + n[1] + u); }", "return"],
    ["is told if it has the wrong name", `function addup${JS}`, "No function addUp or add_up"],
    ["is told if its own test hangs", "function addUp(n) { while (!n); } addUp();", "while the file was loaded"],
  ])("%s", async ([, source, hint], { skip, expect }) => {
    expect((await checkFiles({ "a.js": source }, skip, { timeout: 2000 })).failure.hints.join(" ")).toContain(hint);
  });

  it.for([
    { "a.js": "let total = 0; function addUp(n, u) { total += n[0] + n[1]; return total + u; }" },
    { "a.py": "def add_up(n, u, seen=[]):\n    seen += n\n    return f'{sum(seen)}{u}'" },
  ])("fails if it keeps state from one call to the next: %j", async (files, { skip, expect }) => {
    const source = write(files);
    skipWithout(languageOf(source).id, skip);
    const checkpoints = [{ id: "again", topic: "format", title: "again", habit: "state", cases: [caseOf(3, 4)] }];
    expect((await check({ ...kata, checkpoints }, { source }, options)).failure.mistakes).toEqual(["state-kept"]);
  });
});

describe("a fault's line, and only the program's own stack frames", { timeout: 120_000 }, () => {
  it.for([
    ["a.js", 'require("fs").readFileSync(0);\nnew URL("?");', "crash", /^TypeError: .*\n {4}at a\.js:2\n$/],
    ["a.mjs", 'import fs from "fs"; fs.readFileSync(0);\nawait new URL("?");', "crash", /\n {4}at a\.mjs:2\n$/],
    [
      "a.ts",
      'enum A { b, c } require("fs").readFileSync(0);\nnew URL("?");',
      "crash",
      /^TypeError: .*\n {4}at a\.ts:2\n$/,
    ],
    [
      "a.py",
      "import json\njson.loads(input() + '?')",
      "crash",
      /^Traceback.*\n {2}File "a\.py", line 2.*\n( {4}.*\n)+json/,
    ],
    [
      "a.py",
      "import json\ndef add_up(n, u): json.loads('?')",
      "crash",
      /^Traceback.*\n {2}File "a\.py", line 2.*\n( {4}.*\n)+json/,
    ],
    ["a.py", "text = input()\nwhile text: pass", "time-out", /^$/],
    ["a.py", "def add_up(n, u):\n    while n: pass", "time-out", /^$/],
  ])("%s: %j", async ([name, source, verdict, stderr], { skip, expect }) => {
    const { failure } = await checkFiles({ [name]: source }, skip, { timeout: verdict === "crash" ? 30_000 : 2000 });
    expect(failure).toMatchObject({ verdict, errorLine: 2, stderr: expect.stringMatching(stderr) });
  });
});
