import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { indentUnit } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { type LoadingStatus, pythonHost, scriptHost, type WorkerHost } from "@games/judge/browser/hosts";
import type { PageSource } from "@games/judge/browser/source";
import { LANGUAGES as JUDGED, type Language } from "@games/judge/languages";
import { type Signal, signal } from "@preact/signals";

/** A language that the page can run. */
export interface PageLanguage extends Pick<Language, "name" | "debugPrint"> {
  readonly id: PageSource["language"];
  /** The name under which a solution is run and downloaded. */
  readonly file: string;
  readonly editing: Extension;
  /** All games share it. */
  readonly host: WorkerHost;
}

/** How the loading of each host goes. */
export const statuses: Signal<ReadonlyMap<WorkerHost, LoadingStatus>> = signal(new Map());

function language(id: PageLanguage["id"], editing: Extension, host: WorkerHost): PageLanguage {
  const { name, extensions, debugPrint } = JUDGED.find((each) => each.id === id) as Language;
  host.onStatus = (status: LoadingStatus): void => {
    statuses.value = new Map(statuses.peek()).set(host, status);
  };
  return { id, name, debugPrint, file: `solution${extensions[0]}`, editing, host };
}

/** A new visitor gets the first. */
export const LANGUAGES: readonly [PageLanguage, ...PageLanguage[]] = [
  language("javascript", javascript(), scriptHost),
  language("typescript", javascript({ typescript: true }), scriptHost),
  language("python", [python(), indentUnit.of("    ")], pythonHost),
];
