import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../ui/button";
import { consume, isIn, isTyping, useFileDrop, useUndoKeys, useWindowEvent } from "../ui/events";
import { FileButton } from "../ui/file-button";
import { HistoryButtons } from "../ui/history-buttons";
import { showError } from "../ui/notice";
import { Panel } from "../ui/panel";
import type { Workbench } from "../workbench/workbench";
import { LANGUAGES, type PageLanguage, statuses } from "./languages";
import type { UserSolution } from "./solution";

export interface SolveProps {
  readonly solution: UserSolution;
  readonly bench: Workbench;
}

export function CodePanel({ solution, bench }: SolveProps): JSX.Element {
  const [language, code, check] = [solution.language.value, solution.code.value, solution.check.value];
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.replaceChildren(code.editor.dom), [code]);
  const open = (file: File): Promise<void> =>
    bench.service
      .read(file)
      .then((text) => solution.openFile(file.name, text))
      .catch(showError);
  useWindowEvent("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    consume(event);
    if (event.repeat) return;
    if (isIn(event, ".try")) solution.tryInput();
    else solution.run();
  });
  // After Starter or Open, the focus is on a button.
  useUndoKeys((event) => (isTyping(event) ? undefined : code));
  useFileDrop(open);

  const tools = (
    <>
      <HistoryButtons of={code} />
      <Button icon="restart" label="Starter" onClick={() => solution.reset()} />
      <FileButton label="Open" onOpen={open} />
      <Button icon="download" label="Download" isCompact onClick={() => solution.download()} />
    </>
  );
  return (
    <Panel title="Code" area="source" tools={tools}>
      <div class="run-bar row">
        <select
          aria-label="Language"
          value={language.id}
          onChange={({ currentTarget }) => solution.choose(LANGUAGES[currentTarget.selectedIndex] as PageLanguage)}
        >
          {LANGUAGES.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        <Button icon="play" label="Run" isPrimary onClick={() => solution.run()} />
        <Button icon="stop" label="Stop" isUnavailable={!check?.isRunning} onClick={() => check?.stop()} />
        <Loading language={language} />
      </div>
      <div class="editor" ref={holder} />
      <p class="hint">
        To debug, print with <code>{language.debugPrint}</code>, and read it under Try an input.{" "}
        <span class="keys">Ctrl+Enter runs. Esc and then Tab leaves the editor.</span>
      </p>
    </Panel>
  );
}

/** Loads a language as soon as it is chosen, and shows how that goes. */
function Loading({ language: { name, host } }: { readonly language: PageLanguage }): JSX.Element {
  useEffect(() => void host.load(), [host]);
  const status = statuses.value.get(host);
  return (
    <div class="row" aria-live="polite">
      {status?.type === "loading" && status.share !== undefined && (
        <label class="row">
          {status.share < 1 ? "Loading" : "Starting"} {name}
          <progress {...(status.share < 1 && { value: status.share })} />
        </label>
      )}
      {status?.type === "failed" && (
        <>
          <span class="bad">{name} could not be loaded.</span>
          <Button label="Retry" onClick={() => host.load()} />
        </>
      )}
    </div>
  );
}
