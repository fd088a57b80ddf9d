// A new worker for each case would take seconds for a whole check. So one worker runs them all, and after each case it
// puts back whatever the program has changed: a global `score`, say, or an `Array.prototype.sum` of its own.

const { defineProperty, deleteProperty, getOwnPropertyDescriptor, getPrototypeOf, isExtensible, ownKeys } = Reflect;
const { is } = Object;
const global = globalThis as unknown as Record<string, unknown>;

/** The globals in lower case that Node.js has too, apart from those that each run is given. */
const ALSO_IN_NODE =
  /^(globalThis|undefined|eval|is[A-Z]\w+|parse\w+|(de|en)codeURI\w*|(un)?escape|atob|btoa|structuredClone|queueMicrotask|performance|crypto|constructor)$/;

/** The built-in objects that are watched. Watching all of the browser's classes too would take longer than most runs. */
const BUILT_INS =
  `Object Function Array String Number Boolean BigInt Symbol Math JSON Date RegExp Map Set WeakMap WeakSet
  Promise Reflect Iterator Error TypeError RangeError Uint8Array Int32Array Float64Array`.split(/\s+/);

/** Otherwise a program's `location = 3`, with no `let`, would silently do nothing, where in Node.js it works. */
export function hideBrowserGlobals(): void {
  for (let holder: object = global; holder !== Object.prototype; holder = getPrototypeOf(holder) as object) {
    const names = Object.getOwnPropertyNames(holder).filter((name) => /^[a-z]/.test(name));
    // A browser may still need an event target's own methods.
    if (holder === EventTarget.prototype) continue;
    for (const name of names) if (!ALSO_IN_NODE.test(name)) deleteProperty(holder, name);
  }
}

interface SavedObject {
  readonly object: object;
  readonly keys: readonly PropertyKey[];
  readonly properties: readonly PropertyDescriptor[];
}

/** The properties of the global object, of the built-in objects, and of some modules. */
export class GlobalsSnapshot {
  private readonly saved: readonly SavedObject[];

  constructor(modules: readonly object[]) {
    const roots = [...BUILT_INS.map((name) => global[name] ?? {}), ...modules] as { prototype?: object }[];
    this.saved = [global, ...roots, ...roots.map(({ prototype }) => prototype ?? {})].map((object) => {
      const keys = ownKeys(object);
      return { object, keys, properties: keys.map((key) => getOwnPropertyDescriptor(object, key) ?? {}) };
    });
  }

  /** Returns whether all could be put back, which it cannot after `Object.freeze(Math)`. */
  restore(): boolean {
    let isWhole = true;
    // Plain loops, because the methods of arrays may be among the things that have changed.
    for (let index = 0; index < this.saved.length; index++)
      isWhole = restore(this.saved[index] as SavedObject) && isWhole;
    return isWhole;
  }
}

function restore({ object, keys, properties }: SavedObject): boolean {
  let isWhole = isExtensible(object);
  for (let index = 0; index < keys.length; index++) {
    const key = keys[index] as PropertyKey;
    const before = properties[index] as PropertyDescriptor;
    const after = getOwnPropertyDescriptor(object, key);
    const isSame = after !== undefined && is(after.value, before.value) && after.get === before.get;
    if (!isSame) isWhole = defineProperty(object, key, { __proto__: null, ...before } as PropertyDescriptor) && isWhole;
  }
  const present = ownKeys(object);
  for (let index = 0; present.length > keys.length && index < present.length; index++) {
    const key = present[index] as PropertyKey;
    if (!keys.includes(key)) isWhole = deleteProperty(object, key) && isWhole;
  }
  return isWhole;
}
