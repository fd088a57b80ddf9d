import { inspect } from "node-inspect-extracted";
import { nodeError } from "./system";

type Test = (actual: unknown, expected: unknown) => boolean;

const show = (value: unknown): string =>
  inspect(value, { sorted: true, depth: Infinity, maxArrayLength: Infinity, maxStringLength: Infinity });

export const isDeepEqual: Test = (actual: unknown, expected: unknown): boolean => show(actual) === show(expected);

// biome-ignore lint/suspicious/noDoubleEquals: this is what `assert.equal` means
const isLooselyEqual: Test = (actual: unknown, expected: unknown): boolean => actual == expected;

function ok(isTrue: unknown, message: string | Error = "Assertion failed"): void {
  if (isTrue) return;
  throw message instanceof Error
    ? message
    : Object.assign(nodeError("ERR_ASSERTION", message), { name: "AssertionError" });
}

function comparing(test: Test, isWanted = true): (actual: unknown, expected: unknown, message?: string) => void {
  return (actual: unknown, expected: unknown, message?: string): void => {
    if (test(actual, expected) === isWanted) return;
    ok(false, message ?? `${show(actual)} should ${isWanted ? "" : "not "}equal ${show(expected)}`);
  };
}

function throws(action: () => unknown): void {
  try {
    action();
  } catch {
    return;
  }
  ok(false, "Missing expected exception.");
}

function assertWith(isEqual: Test): object {
  return Object.assign(ok.bind(undefined), {
    ok,
    throws,
    fail: (message?: string): void => ok(false, message),
    match: (text: string, pattern: RegExp): void => ok(pattern.test(text), `${show(text)} should match ${pattern}`),
    equal: comparing(isEqual),
    notEqual: comparing(isEqual, false),
    strictEqual: comparing(Object.is),
    notStrictEqual: comparing(Object.is, false),
    deepEqual: comparing(isDeepEqual),
    deepStrictEqual: comparing(isDeepEqual),
    notDeepStrictEqual: comparing(isDeepEqual, false),
  });
}

/** The common part of `node:assert`. */
export function createAssert(): { readonly strict: object } {
  return Object.assign(assertWith(isLooselyEqual), { strict: assertWith(Object.is) });
}
