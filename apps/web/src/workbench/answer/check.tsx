import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/button";
import { FileButton } from "../../ui/file-button";
import { HistoryButtons } from "../../ui/history-buttons";
import { Panel } from "../../ui/panel";
import type { Verdict } from "../../worker/verdict";
import type { Workbench } from "../workbench";

export function Check({ bench }: { readonly bench: Workbench }): JSX.Element {
  const { pasted, verdict } = bench;
  const tools = (
    <>
      <HistoryButtons of={pasted} suffix=" in the output" />
      <FileButton label="Load output" onOpen={(file) => bench.openOutput(file)} />
    </>
  );
  return (
    <Panel title="Check your program" area="check" tools={tools}>
      <textarea
        class="code"
        wrap="off"
        spellcheck={false}
        aria-label="Your program's output"
        placeholder="Paste what your program prints for this input, or drop its file here."
        value={pasted.text.value}
        onInput={(event) => pasted.set(event.currentTarget.value, !event.inputType?.startsWith("insertFrom"))}
      />
      <div aria-live="polite">{verdict.value && <VerdictBox bench={bench} verdict={verdict.value} />}</div>
    </Panel>
  );
}

function VerdictBox({ bench, verdict }: { readonly bench: Workbench; readonly verdict: Verdict }): JSX.Element {
  const { tone = "", title, notes = [], readings = [], mistakes = [], excerpts } = verdict;
  return (
    <div class={`verdict ${tone}`}>
      <h3>{title}</h3>
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      {readings.map(({ options, changes }) => (
        <div key={changes.join()} class="possibility">
          <p>
            {changes.length === 0
              ? "Your program may well be right."
              : `Your program may follow another reading of the rules. ${changes.join(" ")}`}
          </p>
          <Button
            label={changes.length === 0 ? "Use the default rules" : "Use these rules"}
            onClick={() => bench.draft.setOptions(options)}
          />
        </div>
      ))}
      {mistakes.map((hint) => (
        <div key={hint} class="possibility">
          <p>
            <b>A possible cause</b>, which would give this same difference: {hint}
          </p>
        </div>
      ))}
      {excerpts && <Excerpt title="Expected" lines={excerpts.expected} />}
      {excerpts && <Excerpt title="Yours" lines={excerpts.actual} />}
    </div>
  );
}

function Excerpt({ title, lines }: { readonly title: string; readonly lines: readonly string[] }): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const caret = lines.find((line) => line.trim() === "^")?.length ?? 0;
  const share = caret / Math.max(1, ...lines.map(({ length }) => length));
  // A narrow screen shows only a part of each line, and that must be the part with the caret.
  useLayoutEffect(() => {
    const area = box.current as HTMLTextAreaElement;
    area.scrollLeft = share * area.scrollWidth - area.clientWidth / 2;
  }, [share]);
  return (
    <label>
      {title}
      <textarea ref={box} class="code" readOnly wrap="off" rows={lines.length + 1} value={lines.join("\n")} />
    </label>
  );
}
