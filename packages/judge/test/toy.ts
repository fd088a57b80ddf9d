import { compareText, cuts } from "@games/core-text/check";

const VALUES = { a: 1, b: 10, c: 100, d: 1000 };
export const sum = (input, values = {}) =>
  [...input].reduce((total, x) => total + ({ ...VALUES, ...values }[x] ?? 0), 0);

/** A kata of the tests' own: add up the values of some letters. Only random cases have a `d`. */
export const toy = {
  title: "Toy",
  examples: ["abcabc"],
  topics: {
    small: { title: "small letters", rule: () => "a is 1 and b is 10." },
    large: { title: "large letters", rule: () => "c is 100 and d is 1000." },
  },
  checkpoints: [
    { id: "a", topic: "small", title: "a counts", cases: ["a", "aa"] },
    { id: "b", topic: "small", title: "b counts", cases: ["b"] },
    { id: "c", topic: "large", title: "c counts", cases: ["ac"], dependsOn: ["a"], caveat: "This is our reading." },
    { id: "cc", topic: "large", title: "c counts twice", cases: ["cc", "ccc"], dependsOn: ["c"] },
  ],
  generate: (seed, growth) => `${"ab".repeat(1 + Math.round(growth * 9))}d${seed}`,
  answer: (input) => `${sum(input)}\n`,
  compare: (input, output, options) => compareText(options?.expected ?? `${sum(input)}\n`, output, options),
  *shrink(input) {
    for (const [start, end] of cuts(input.length))
      if (end - start < input.length) yield input.slice(0, start) + input.slice(end);
  },
};

/** Diagnostics for mistakes whose variants are other values of letters. */
export const knowing = (mistakes) => ({
  mistakes: () => mistakes,
  predict: (input, variants) => ({ kind: "answer", answer: `${sum(input, Object.assign({}, ...variants))}\n` }),
  differ: (_, one, other) => one !== other,
});

/** A runner for a function that gives the output, or an outcome's fields. It records each run and its time limit. */
export function program(behave, jobs = 2) {
  const runs = [];
  let running = 0;
  async function run(input, { milliseconds: limit }) {
    runs.push({ input, limit });
    running++;
    await new Promise(setImmediate);
    const result = behave(input, { limit, isAlone: running === 1 });
    running--;
    const fields = typeof result === "object" ? result : { stdout: `${result}\n` };
    return { fault: undefined, exit: "exit status 1", stdout: "", stderr: "", milliseconds: 3, ...fields };
  }
  return { jobs, inputHint: "It is on standard input.", run, runs };
}
