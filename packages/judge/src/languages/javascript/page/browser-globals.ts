/** The globals in lower case that Node.js has too, apart from those that each run is given. */
const ALSO_IN_NODE =
  /^(globalThis|undefined|eval|is[A-Z]\w+|parse\w+|(de|en)codeURI\w*|(un)?escape|atob|btoa|structuredClone|queueMicrotask|performance|crypto|constructor)$/;

/** Otherwise a program's `location = 3`, with no `let`, would silently do nothing, where in Node.js it works. */
export function hideBrowserGlobals(): void {
  for (let holder: object = globalThis; holder !== Object.prototype; holder = Object.getPrototypeOf(holder)) {
    const names = Object.getOwnPropertyNames(holder).filter((name) => /^[a-z]/.test(name));
    // A browser may still need an event target's own methods.
    if (holder === EventTarget.prototype) continue;
    for (const name of names) if (!ALSO_IN_NODE.test(name)) Reflect.deleteProperty(holder, name);
  }
}
