import { untracked, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/button";
import { copy } from "../../ui/clipboard";
import { FileButton } from "../../ui/file-button";
import { HistoryButtons } from "../../ui/history-buttons";
import { Panel } from "../../ui/panel";
import { goToProblem, markProblems } from "../../ui/problem-marks";
import type { Workbench } from "../workbench";
import { Sources } from "./sources";

interface Props {
  readonly bench: Workbench;
}

export function InputPanel({ bench }: Props): JSX.Element {
  const tools = (
    <>
      <HistoryButtons of={bench.draft} />
      <FileButton label="Open" onOpen={(file) => bench.openFile(file)} />
      <Button icon="share" label="Share" onClick={() => share(bench).catch(bench.fail)} />
    </>
  );
  return (
    <Panel title="Input" area="input" tools={tools}>
      <Sources bench={bench} />
      <Editor bench={bench} />
      <Problems bench={bench} />
    </Panel>
  );
}

async function share(bench: Workbench): Promise<void> {
  const content = bench.draft.content.value;
  const packing = bench.service.pack({ text: content.doc.toString(), options: content.options });
  const link = packing.then((packed) => new URL(`#/${bench.game.id}/${packed}`, location.href).href);
  const isCopied = await copy(link);
  const toCopy = { label: "Share link", text: await link };
  bench.notify({ text: `${isCopied ? "Copied. " : ""}This link holds your whole input.`, toCopy }, content);
}

function Editor({ bench: { draft, report } }: Props): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.append(draft.editor.dom), [draft]);
  useSignalEffect(() => {
    const problems = report.value?.problems ?? [];
    untracked(() => markProblems(draft.editor, problems));
  });
  // The list of problems takes its room from the editor, which must not hide the line that is being typed.
  useLayoutEffect(() => {
    const { editor } = draft;
    const observer = new ResizeObserver(() => editor.hasFocus && editor.dispatch({ scrollIntoView: true }));
    observer.observe(editor.dom);
    return () => observer.disconnect();
  }, [draft]);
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
          <ProblemText message={problem.message} />
        </button>
      ))}
      {problemCount > problems.length && <p class="hint">And {problemCount - problems.length} more.</p>}
    </div>
  );
}

/** The indented lines quote the input, and cannot wrap. The last of them ends in the caret, which must stay in view. */
function ProblemText({ message }: { readonly message: string }): JSX.Element {
  const lines = message.split("\n");
  const isQuoted = (line: string): boolean => line.startsWith("  ");
  const quoted = { class: "quoted", style: { "--caret": lines.findLast(isQuoted)?.length } };
  return (
    <>
      {lines.map((line) => (
        <span key={line} {...(isQuoted(line) && quoted)}>{`${line}\n`}</span>
      ))}
    </>
  );
}
