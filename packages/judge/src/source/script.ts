import { transform } from "sucrase";

/** The parameters of the function whose body {@link toScript} gives. `import_meta` stands for `import.meta`. */
export const SCRIPT_PARAMETERS: readonly string[] = [
  "exports",
  "require",
  "module",
  "__filename",
  "__dirname",
  "import_meta",
];

/** How to read a source. */
export interface ScriptOptions {
  readonly isTypeScript?: boolean | undefined;
  /** The names that `module.findFunction()` looks for. */
  readonly functionNames?: readonly string[] | undefined;
}

/** A source that cannot be parsed. Its line and column count from 1. */
export class ScriptSyntaxError extends SyntaxError {
  constructor(
    message: string,
    readonly line: number,
    readonly column: number,
  ) {
    super(message);
  }
}

// A module may declare these names itself. With `var`, that does not clash with the parameters.
const OWN_PARAMETER = new RegExp(String.raw`\b(?:const|let)(?=\s+(?:${SCRIPT_PARAMETERS.join("|")})\s*[=:])`, "g");

/**
 * Turns JavaScript or TypeScript, whether a script or a module, into the body of an async function that takes
 * {@link SCRIPT_PARAMETERS}. Imports become calls of `require`, and every line keeps its number.
 *
 * As soon as the body has started, `module.findFunction()` gives the function that the source defines or exports under
 * one of `functionNames`, or else the one that is its default export, or else `undefined`. Until then, the
 * source's own calls to that function do nothing.
 *
 * @throws ScriptSyntaxError for most syntax errors. The rest appear when the body is compiled.
 */
export function toScript(source: string, { isTypeScript = false, functionNames = [] }: ScriptOptions = {}): string {
  const text = source.replace(/^\uFEFF?(#!.*)?/, "").replace(OWN_PARAMETER, "var");
  const convert = !isTypeScript && isPlainScript(text) ? (code: string): string => code : toCommonJs;
  const body = convert(text, isTypeScript);
  if (functionNames.length === 0) return body;
  // The search is converted with the source, because an imported name is renamed. It is hoisted, so it can be used even
  // if the source stops halfway.
  const candidates = functionNames.flatMap((name) => [
    `typeof ${name} === "function" && ${name}`,
    `module.exports?.${name}`,
    `module.exports?.default?.${name}`,
  ]);
  const search = `function __findFunction() {
    __isLoading = false;
    return [${candidates}, module.exports?.default, module.exports].find((value) => typeof value === "function");
  }`;
  const code = `${withoutOwnTests(text, functionNames)}\n${search}`;
  const mode = /^\s*["']use strict["']/m.test(body) ? '"use strict";' : "";
  return `${mode}var __isLoading = true; module.findFunction = __findFunction;${convert(code, isTypeScript)}`;
}

/** Makes the function return at once while the file is loaded, because the file's own tests could change its globals. */
function withoutOwnTests(text: string, names: readonly string[]): string {
  const name = `(?:${names.join("|")})`;
  const declared = String.raw`\bfunction\s+${name}`;
  const assigned = String.raw`\b${name}\s*(?::[^=\n]+)?=\s*(?:async\s*)?(?:function\s*)?`;
  const start = String.raw`(?:${declared}|${assigned})\s*\([^()]*\)\s*(?::\s*[\w<>]+\s*)?(?:=>\s*)?\{`;
  return text.replace(new RegExp(start, "g"), "$&if (__isLoading) return String();");
}

/** Such a script is left as it is, because converting it would put it in strict mode. */
function isPlainScript(text: string): boolean {
  try {
    new Function(text);
    return !/\bimport\s*\(/.test(text);
  } catch {
    return false;
  }
}

/** Sucrase drops a namespace with all its code. So each becomes a block, in which `exports` is the namespace's object. */
function withoutNamespaces(text: string): string {
  return text.replace(
    /^([ \t]*)(export )?namespace (\w+)(\s*)\{/gm,
    (_, indent, isExported, name, space) =>
      `${indent}var ${name} = ${isExported ? `exports.${name}` : name} ??= {};${space}{ const exports = ${name};`,
  );
}

function toCommonJs(text: string, isTypeScript: boolean): string {
  const code = text.replaceAll("import.meta", "import_meta");
  try {
    return transform(isTypeScript ? withoutNamespaces(code) : code, {
      transforms: isTypeScript ? ["typescript", "imports"] : ["imports"],
      disableESTransforms: !isTypeScript,
    }).code;
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number; column: number } };
    throw new ScriptSyntaxError(message.replace(/ \(\d+:\d+\)$/, ""), loc?.line ?? 1, loc?.column ?? 1);
  }
}
