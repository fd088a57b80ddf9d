import { untracked, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/button";
import { copy } from "../../ui/clipboard";
import { showError, showNotice } from "../../ui/notice";
import { Panel } from "../../ui/panel";
import type { Workbench } from "../workbench";
import { goToProblem, markProblems } from "./problem-marks";

interface Props {
  readonly bench: Workbench;
}

export function InputPanel({ bench }: Props): JSX.Element {
  const { draft } = bench;
  const tools = (
    <>
      <Button icon="undo" label="Undo" isCompact isUnavailable={!draft.canUndo.value} onClick={() => draft.undo()} />
      <Button icon="redo" label="Redo" isCompact isUnavailable={!draft.canRedo.value} onClick={() => draft.redo()} />
      <FileButton bench={bench} />
      <Button icon="share" label="Share" onClick={() => share(bench).catch(showError)} />
    </>
  );
  return (
    <Panel title="Input" area="input" tools={tools}>
      <div class="sources">
        <Examples bench={bench} />
        <Seed bench={bench} />
      </div>
      <Editor bench={bench} />
      <Problems bench={bench} />
    </Panel>
  );
}

async function share({ draft, service, game }: Workbench): Promise<void> {
  const packed = await service.pack({ text: draft.doc.value.toString(), options: draft.settings.value.options });
  const link = new URL(`#/${game.id}/${packed}`, location.href).href;
  showNotice({ text: `${(await copy(link)) ? "Copied. " : ""}This link holds your whole input.`, link });
}

function FileButton({ bench }: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const open = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    if (file) bench.openFile(file);
    // Otherwise choosing the same file again, once fixed, would be no change.
    input.value = "";
  };
  return (
    <>
      <Button icon="open" label="Open" onClick={() => picker.current?.click()} />
      <input ref={picker} type="file" hidden onChange={(event) => open(event.currentTarget)} />
    </>
  );
}

function Examples({ bench }: Props): JSX.Element {
  const { examples, draft } = bench;
  const doc = draft.doc.value;
  const shown = examples.find(({ text }) => text.length === doc.length && text === doc.toString());
  const open = (name: string): void => {
    const example = examples.find((each) => each.name === name);
    if (example) bench.replace(`the example “${name}”`, example.text);
  };
  return (
    <select aria-label="Example" value={shown?.name ?? ""} onChange={(event) => open(event.currentTarget.value)}>
      <option value="" disabled>
        Examples…
      </option>
      {examples.map(({ name }) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
}

function Seed({ bench }: Props): JSX.Element {
  const [seed, setSeed] = useState("");
  const open = (typed: string): void => {
    setSeed(typed);
    if (/^\s*\d+\s*$/.test(typed)) bench.openRandom(Number(typed));
    else showError("A seed is a whole number, such as 7.");
  };
  return (
    <form
      class="seed"
      onSubmit={(event) => {
        event.preventDefault();
        open(seed);
      }}
    >
      <input
        aria-label="Seed"
        title="Type a seed and press Enter"
        placeholder="seed"
        inputMode="numeric"
        enterKeyHint="go"
        value={seed}
        onInput={(event) => setSeed(event.currentTarget.value)}
      />
      <Button icon="dice" label="Random" onClick={() => open(String(Math.floor(Math.random() * 100_000)))} />
    </form>
  );
}

function Editor({ bench: { draft, report } }: Props): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.append(draft.editor.dom), [draft]);
  useSignalEffect(() => {
    const problems = report.value?.problems ?? [];
    untracked(() => markProblems(draft.editor, problems));
  });
  return <div class="editor" ref={holder} />;
}

function Problems({ bench: { draft, report } }: Props): JSX.Element {
  const { problems = [], problemCount = 0 } = report.value ?? {};
  return (
    <div class="problems" aria-live="polite">
      {problems.map((problem) => (
        <button
          key={problem.message}
          type="button"
          class={`problem ${problem.kind}`}
          onClick={() => goToProblem(draft.editor, problem)}
        >
          {problem.message.split("\n").map((line) => (
            <span key={line} class={line.startsWith("  ") ? "quoted" : undefined}>
              {`${line}\n`}
            </span>
          ))}
        </button>
      ))}
      {problemCount > problems.length && <p class="hint">And {problemCount - problems.length} more.</p>}
    </div>
  );
}
