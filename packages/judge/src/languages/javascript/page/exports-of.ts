/** Runs the text of a CommonJS module that requires nothing. The page shares such modules with the hosts in Node.js. */
export function exportsOf<Exports>(text: string): Exports {
  const exports = {} as Exports;
  new Function("exports", text)(exports);
  return exports;
}
