import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { indentUnit } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import type { Source } from "@games/judge/browser/runnable";
import { pythonSandbox, type Sandbox, type Status, scriptSandbox } from "@games/judge/browser/sandbox";
import { LANGUAGES as JUDGED, type Language as JudgedLanguage } from "@games/judge/languages";
import { type Signal, signal } from "@preact/signals";

/** A language that the page can run. */
export interface Language extends Pick<JudgedLanguage, "name" | "debugPrint"> {
  readonly id: Source["language"];
  /** The name under which a solution is run and downloaded. */
  readonly file: string;
  readonly editing: Extension;
  /** All games share it. */
  readonly sandbox: Sandbox;
}

/** How the loading of each sandbox goes. */
export const statuses: Signal<ReadonlyMap<Sandbox, Status>> = signal(new Map());

function language(id: Language["id"], editing: Extension, sandbox: Sandbox): Language {
  const { name, extensions, debugPrint } = JUDGED.find((each) => each.id === id) as JudgedLanguage;
  sandbox.onStatus = (status: Status): void => {
    statuses.value = new Map(statuses.peek()).set(sandbox, status);
  };
  return { id, name, debugPrint, file: `solution${extensions[0]}`, editing, sandbox };
}

/** A new visitor gets the first. */
export const LANGUAGES: readonly [Language, ...Language[]] = [
  language("javascript", javascript(), scriptSandbox),
  language("typescript", javascript({ typescript: true }), scriptSandbox),
  language("python", [python(), indentUnit.of("    ")], pythonSandbox),
];
