import { isTypeScript, type NotCompiled, type ParseError, type Script, type SourceText } from "./script";

/**
 * Turns a file into a script for evaluator.cjs, which can then find `functionNames` in it even if they are not exported.
 * The parser is loaded on the first call, and the much larger TypeScript compiler for the first TypeScript file.
 */
export async function compile(source: SourceText, functionNames: readonly string[]): Promise<Script | NotCompiled> {
  const { name } = source;
  const text = source.text.replace(/^\uFEFF/, "");
  const javascript = isTypeScript(name) ? (await import("./typescript").catch(notLoaded)).removeTypes(text) : text;
  if (typeof javascript !== "string") return notCompiled(name, text, javascript);
  const script = (await import("./to-script").catch(notLoaded)).toScript({ name, text: javascript }, functionNames);
  if ("code" in script) return script;
  return notCompiled(name, text, isTypeScript(name) ? { ...script, column: undefined } : script);
}

/** The same for a file that the entry may import. If it does not compile, that matters only once it is loaded. */
export async function compileNeighbour(source: SourceText): Promise<Script> {
  const { name, text } = source;
  const scriptOf = (body: string): Script => ({ name, code: `return () => { ${body} }`, isModule: false, imports: [] });
  if (/\.json$/i.test(name)) return scriptOf(`module.exports = JSON.parse(${JSON.stringify(text)})`);
  const script = await compile(source, []);
  return "code" in script ? script : scriptOf(`throw ${JSON.stringify(script.syntaxError.text)}`);
}

/** The page fetches these modules when they are first needed, which can fail. */
function notLoaded(cause: unknown): never {
  throw new Error("the compiler could not be loaded", { cause });
}

function notCompiled(name: string, text: string, { message, line, column }: ParseError): NotCompiled {
  const quoted = text.split(/\r\n?|\n/)[line - 1] ?? "";
  const caret = column === undefined ? [] : [`${quoted.slice(0, column).replace(/\S/g, " ")}^`];
  const lines = [`${name}:${line}: SyntaxError: ${message}`, quoted.trimEnd(), ...caret];
  return { syntaxError: { text: lines.join("\n"), line } };
}
