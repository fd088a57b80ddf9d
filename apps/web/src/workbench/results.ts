import { computed, effect, type ReadonlySignal, type Signal } from "@preact/signals";
import type { Remote } from "comlink";
import type { Selection, View } from "../worker/engine";
import type { Frame } from "../worker/frame";
import type { Report, Service } from "../worker/service";
import type { Verdict } from "../worker/verdict";
import type { Content } from "./drafts/draft";
import { latest } from "./latest";

/** All that the worker's results depend on. */
export interface Questions {
  readonly content: ReadonlySignal<Content>;
  /** Whoever is shown is written back here, so that an edit which changes the ranking does not switch to another. */
  readonly selection: Signal<Selection>;
  readonly tick: ReadonlySignal<number>;
  readonly view: ReadonlySignal<View>;
  readonly pasted: ReadonlySignal<string>;
}

export interface Results<Scene> {
  readonly report: ReadonlySignal<Report | undefined>;
  readonly frame: ReadonlySignal<Frame<Scene> | undefined>;
  readonly verdict: ReadonlySignal<Verdict | undefined>;
  /** Whether the frame is of the draft and the selection as they are now. */
  readonly isSettled: ReadonlySignal<boolean>;
}

/** Keeps a worker's results up to date. The content is read into a report, and the frame and the verdict follow it. */
export function trackResults<Scene, Command>(
  service: Remote<Service<Scene, Command>>,
  { content, selection, tick, view, pasted }: Questions,
  onFailure: (error: unknown) => void,
): Results<Scene> {
  const loaded = latest(
    () => content.value,
    ({ doc, name, options }) => service.load(name, { text: doc.toString(), options }),
    onFailure,
  );
  const report = computed(() => loaded.value?.answer);
  const framed = latest(
    () => ({ report: report.value, selection: selection.value, tick: tick.value, view: view.value }),
    (asked) => service.frame(asked.selection, asked.tick, asked.view) as Promise<Frame<Scene> | undefined>,
    onFailure,
  );
  const judged = latest(
    () => ({ report: report.value, output: pasted.value }),
    async ({ report, output }) => (report && output.trim() !== "" ? service.check(output) : undefined),
    onFailure,
  );
  const frame = computed(() => framed.value?.answer);
  const isSettled = computed(() => {
    const asked = framed.value?.question;
    const isLoaded = loaded.value?.question === content.value;
    return isLoaded && asked?.report === report.value && isSame(asked?.selection, selection.value);
  });
  effect(() => {
    const shown = frame.value?.selection;
    if (shown === undefined || isSame(shown, selection.value)) return;
    if (isSettled.value && report.value?.isReadable) selection.value = shown;
  });
  return { report, frame, verdict: computed(() => judged.value?.answer), isSettled };
}

function isSame(a: Selection | undefined, b: Selection): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
