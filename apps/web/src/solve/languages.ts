import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { indentUnit } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import {
  type Interpreter,
  type LoadingStatus,
  pythonInterpreter,
  scriptInterpreter,
} from "@games/judge/browser/interpreter";
import type { PageSource } from "@games/judge/browser/runnable";
import { LANGUAGES as JUDGED, type Language } from "@games/judge/languages";
import { type Signal, signal } from "@preact/signals";

/** A language that the page can run. */
export interface PageLanguage extends Pick<Language, "name" | "debugPrint"> {
  readonly id: PageSource["language"];
  /** The name under which a solution is run and downloaded. */
  readonly file: string;
  readonly editing: Extension;
  /** All games share it. */
  readonly interpreter: Interpreter;
}

/** How the loading of each interpreter goes. */
export const statuses: Signal<ReadonlyMap<Interpreter, LoadingStatus>> = signal(new Map());

function language(id: PageLanguage["id"], editing: Extension, interpreter: Interpreter): PageLanguage {
  const { name, extensions, debugPrint } = JUDGED.find((each) => each.id === id) as Language;
  interpreter.onStatus = (status: LoadingStatus): void => {
    statuses.value = new Map(statuses.peek()).set(interpreter, status);
  };
  return { id, name, debugPrint, file: `solution${extensions[0]}`, editing, interpreter };
}

/** A new visitor gets the first. */
export const LANGUAGES: readonly [PageLanguage, ...PageLanguage[]] = [
  language("javascript", javascript(), scriptInterpreter),
  language("typescript", javascript({ typescript: true }), scriptInterpreter),
  language("python", [python(), indentUnit.of("    ")], pythonInterpreter),
];
