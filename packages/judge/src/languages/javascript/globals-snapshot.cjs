// After each run, a host puts back whatever the program has changed: a global `score`, say, or an `Array.prototype.sum` of
// its own. The host in Node.js and the page's worker both load this text, so it requires nothing.

const { defineProperty, deleteProperty, getOwnPropertyDescriptor, isExtensible, ownKeys } = Reflect;
const { is } = Object;

/** The built-in objects that are watched. Watching all of the engine's classes would take longer than most runs. */
const BUILT_INS =
  `Object Function Array String Number Boolean BigInt Symbol Math JSON Date RegExp Map Set WeakMap WeakSet
  Promise Reflect Iterator Error TypeError RangeError Uint8Array Int32Array Float64Array`.split(/\s+/);

/** The properties of the global object, of the built-in objects, and of some modules. environment.ts has its type. */
class GlobalsSnapshot {
  saved = [];

  constructor(modules) {
    for (const each of [globalThis, ...BUILT_INS.map((name) => globalThis[name]), ...modules]) this.add(each);
  }

  /** Notes the properties of an object, and of its `prototype`, unless that has been done. */
  add(object) {
    if (object === undefined || this.saved.some((each) => each.object === object)) return;
    const keys = ownKeys(object);
    // Node.js loads a class such as `Request` when it is first looked at, which takes longer than a hundred runs.
    const isOtherClass = (key) => object === globalThis && /^[A-Z]/.test(String(key)) && !BUILT_INS.includes(key);
    const watched = keys.filter((key) => !isOtherClass(key));
    this.saved.push({ object, keys, watched, properties: watched.map((key) => getOwnPropertyDescriptor(object, key)) });
    this.add(object.prototype);
  }

  restore() {
    let isWhole = true;
    // Plain loops, because the methods of arrays may be among the things that have changed.
    for (let index = 0; index < this.saved.length; index++) isWhole = restore(this.saved[index]) && isWhole;
    return isWhole;
  }
}

function restore({ object, keys, watched, properties }) {
  let isWhole = isExtensible(object);
  for (let index = 0; index < watched.length; index++) {
    const before = properties[index];
    const after = getOwnPropertyDescriptor(object, watched[index]);
    const isSame = after !== undefined && is(after.value, before.value) && after.get === before.get;
    if (!isSame) isWhole = defineProperty(object, watched[index], { __proto__: null, ...before }) && isWhole;
  }
  const present = ownKeys(object);
  for (let index = 0; present.length > keys.length && index < present.length; index++) {
    if (!keys.includes(present[index])) isWhole = deleteProperty(object, present[index]) && isWhole;
  }
  return isWhole;
}

Object.assign(exports, { GlobalsSnapshot });
