import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { indentUnit } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { LANGUAGES as JUDGED, type Language as JudgedLanguage, type LanguageId } from "@games/judge/languages";
import { TIMEOUT } from "./sandbox/messages";
import { Sandbox } from "./sandbox/sandbox";

/** A language that the page can run. */
export interface Language extends JudgedLanguage {
  /** The name under which a solution is run and downloaded. */
  readonly file: string;
  readonly editing: Extension;
  /** All games share it. */
  readonly sandbox: Sandbox;
}

const scripts = new Sandbox({
  startWorker: (): Worker => new Worker(new URL("./javascript/worker.ts", import.meta.url), { type: "module" }),
});
const pyodide = new Sandbox({
  startWorker: (): Worker => new Worker(new URL("./python/worker.ts", import.meta.url), { type: "module" }),
  killAfter: TIMEOUT + 2000,
});

function language(id: LanguageId, editing: Extension, sandbox: Sandbox): Language {
  const judged = JUDGED.find((each) => each.id === id) as JudgedLanguage;
  return { ...judged, file: `solution${judged.extensions[0]}`, editing, sandbox };
}

/** A new visitor gets the first. */
export const LANGUAGES: readonly [Language, ...Language[]] = [
  language("javascript", javascript(), scripts),
  language("typescript", javascript({ typescript: true }), scripts),
  language("python", [python(), indentUnit.of("    ")], pyodide),
];
