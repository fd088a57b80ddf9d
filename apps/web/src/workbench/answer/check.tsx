import type { JSX } from "preact";
import { Button } from "../../ui/button";
import { FileButton } from "../../ui/file-button";
import { Panel } from "../../ui/panel";
import type { Verdict } from "../../worker/verdict";
import type { Workbench } from "../workbench";

export function Check({ bench }: { readonly bench: Workbench }): JSX.Element {
  const { pasted, verdict } = bench;
  const tools = <FileButton label="Load output" onOpen={(file) => bench.openOutput(file)} />;
  return (
    <Panel title="Check your program" area="check" tools={tools}>
      <textarea
        class="code"
        wrap="off"
        spellcheck={false}
        aria-label="Your program's output"
        placeholder="Paste what your program prints for this input, or drop its file here."
        value={pasted.value}
        onInput={(event) => {
          pasted.value = event.currentTarget.value;
        }}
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
  return (
    <label>
      {title}
      <textarea class="code" readOnly wrap="off" rows={lines.length + 1} value={lines.join("\n")} />
    </label>
  );
}
