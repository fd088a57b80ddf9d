// The property test that each game runs on its entries: what happens when plain JavaScript passes a wrong argument.
import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { expect } from "vitest";

const WRONG_VALUES = [
  ...[undefined, null, true, Symbol("wrong"), 10n, () => 1],
  ...[Number.NaN, Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY, -1, 0, 1.5, 2 ** 53],
  ...["", "3", "wrong", [], [[]], [null], ["wrong"], {}, Object.create(null), { length: 2 ** 40 }],
  ...[new Uint8Array([0xff]), new Float64Array(2), new Map(), new Date(0), Promise.resolve("")],
];

const isPlain = (value) => Array.isArray(value) || value?.constructor === Object;

/** The path to each argument, and to each field of the plain objects and arrays among them. */
function paths(value, depth) {
  if (depth === 0 || !isPlain(value)) return [];
  return Object.keys(value).flatMap((key) => [[key], ...paths(value[key], depth - 1).map((rest) => [key, ...rest])]);
}

function replaced(value, [key, ...rest], wrong) {
  if (key === undefined) return wrong;
  const copy = Array.isArray(value) ? [...value] : { ...value };
  return Object.assign(copy, { [key]: replaced(value[key], rest, wrong) });
}

/**
 * Calls `entry` with `rightArguments`, of which one argument or one field at a time is replaced with a wrong value.
 * Each call must end, and either throw a printable InputError or give a result that `isRight(result, args)` accepts.
 * By default that is the same result as for the right arguments. `entry` should use up any lazy result.
 */
export function expectWrongArgumentsHandled(entry, rightArguments, isRight = undefined) {
  const rightResult = entry(...rightArguments);
  const changes = [fc.constantFrom(...paths(rightArguments, 4)), fc.constantFrom(...WRONG_VALUES)];
  // Unlike a test's own time limit, this one can stop a loop that never yields.
  const sandbox = (work) => runInNewContext("work()", { work }, { timeout: 50_000 });
  const property = fc.property(...changes, (path, wrong) => {
    const args = replaced(rightArguments, path, wrong);
    let result: unknown;
    try {
      result = entry(...args);
    } catch (error) {
      if (error.name !== "InputError") throw error;
      expect(error.message).not.toMatch(/\p{Cc}|\[object /u);
      return;
    }
    if (!isRight?.(result, args)) expect(result).toEqual(rightResult);
  });
  sandbox(() => fc.assert(property, { seed: 1, numRuns: 400 }));
}
