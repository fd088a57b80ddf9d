import { SCRIPT_PARAMETERS, ScriptSyntaxError, toScript } from "@games/judge/evaluate";
import { inspect } from "node-inspect-extracted";
import type { Job } from "../sandbox/messages";

/** An error as text, and the line of the source that it came from. */
export interface Described {
  readonly text: string;
  readonly line: number | undefined;
}

export type Script = (...parameters: unknown[]) => Promise<void>;

// biome-ignore lint/security/noGlobalEval: running the visitor's code is this worker's job
const evaluate: (code: string) => Script = globalThis.eval;

let last: { readonly key: string; readonly code: string } | undefined;

/** A source as a function of `SCRIPT_PARAMETERS`, or else its syntax error. */
export function compile({ file, source, functionNames }: Job): Script | Described {
  const key = [file, functionNames, source].join("\n");
  try {
    if (last?.key !== key) {
      const isTypeScript = file.endsWith(".ts");
      const text = isTypeScript || functionNames.length > 0 ? source : asNodeRunsIt(source);
      const body = toScript(text, { isTypeScript, functionNames });
      last = { key, code: `(async function (${SCRIPT_PARAMETERS}) {${body}\n})\n//# sourceURL=${file}` };
    }
    return evaluate(last.code);
  } catch (error) {
    const line = error instanceof ScriptSyntaxError ? error.line : lineOfSyntaxError(last?.code ?? "");
    const quoted = line === undefined ? undefined : source.split("\n")[line - 1];
    const place = quoted === undefined ? file : `${file}:${line}`;
    return { text: `${place}: SyntaxError: ${(error as Error).message}\n${quoted ?? ""}`, line };
  }
}

/**
 * In Node.js a module has no `require`, so a program that mixes it with `import` must fail here too. An invisible
 * character makes it another variable, whose error message looks the same.
 */
function asNodeRunsIt(source: string): string {
  try {
    new Function(source.replace(/^#!.*/, ""));
    return source;
  } catch {
    return source.replace(/\b(?:require|__dirname|__filename)\b/g, "$&\u200d");
  }
}

/** A syntax error that is caught does not hold its place. The browser reports that only for one that is not caught. */
function lineOfSyntaxError(code: string): number | undefined {
  let line: number | undefined;
  const onError = (event: ErrorEvent): void => {
    event.preventDefault();
    line = event.lineno || undefined;
  };
  const trigger = new EventTarget();
  trigger.addEventListener("compile", () => evaluate(code));
  addEventListener("error", onError);
  trigger.dispatchEvent(new Event("compile"));
  removeEventListener("error", onError);
  return line;
}

/** What was thrown, with only those frames of its stack that are in the program's file. */
export function describe(error: unknown, file: string): Described {
  if (!(error instanceof Error)) return { text: `Uncaught ${inspect(error)}\n`, line: undefined };
  // Chromium writes "at ride (solution.js:3:9)", and Firefox "ride@solution.js:3:9". Safari has only `error.line`.
  const frame = new RegExp(String.raw`^(?:\s+at (?:(.*) \()?|(.*)@)${file}:(\d+):\d+\)?$`, "gm");
  const frames = Array.from(String(error.stack).matchAll(frame), ([, chromium, firefox, line]) => ({
    name: /^(?!eval$)[\w$]+$/.exec((chromium ?? firefox)?.split(/[. ]/).at(-1) ?? "")?.[0],
    line: Number(line),
  }));
  const places = frames.map(({ name, line }) => `    at ${name ? `${name} (${file}:${line})` : `${file}:${line}`}\n`);
  const { line, sourceURL } = error as { line?: number; sourceURL?: string };
  return {
    text: `${error.name}: ${error.message}\n${places.join("")}`,
    line: frames[0]?.line ?? (sourceURL === undefined || sourceURL === file ? line : undefined),
  };
}
