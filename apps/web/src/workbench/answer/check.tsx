import type { JSX } from "preact";
import { Button } from "../../ui/button";
import { FileButton } from "../../ui/file-button";
import { HistoryButtons } from "../../ui/history-buttons";
import { Panel } from "../../ui/panel";
import { StyledLines } from "../../ui/styled-lines";
import type { OutputVerdict } from "../../worker/verdict";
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

function VerdictBox({ bench, verdict }: { readonly bench: Workbench; readonly verdict: OutputVerdict }): JSX.Element {
  const { tone, title, notes = [], readings = [], mistakes = [], excerpts } = verdict;
  return (
    <div class="verdict">
      <h3 class={tone}>{title}</h3>
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      {readings.map(({ options, changes }) => (
        <div key={changes.join()} class="possibility row">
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
        <div key={hint} class="possibility row">
          <p>
            <b>A possible cause</b>, which would give this same difference: {hint}
          </p>
        </div>
      ))}
      {excerpts?.map(({ title, lines }) => (
        <figure key={title}>
          <figcaption>{title}</figcaption>
          <StyledLines lines={lines} />
        </figure>
      ))}
    </div>
  );
}
