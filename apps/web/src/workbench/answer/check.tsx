import type { JSX } from "preact";
import { Panel } from "../../ui/panel";
import type { Verdict } from "../../worker/verdict";
import type { Workbench } from "../workbench";

export function Check({ bench: { pasted, verdict } }: { readonly bench: Workbench }): JSX.Element {
  return (
    <Panel title="Check your program" area="check">
      <textarea
        class="code"
        wrap="off"
        spellcheck={false}
        aria-label="Your program's output"
        placeholder="Paste what your program prints for this input."
        value={pasted.value}
        onInput={(event) => {
          pasted.value = event.currentTarget.value;
        }}
      />
      <div aria-live="polite">{verdict.value && <Judgement verdict={verdict.value} />}</div>
    </Panel>
  );
}

function Judgement({ verdict }: { readonly verdict: Verdict }): JSX.Element {
  if (verdict.kind === "right") return <p class="verdict good">Right: that is the kata's answer.</p>;
  if (verdict.kind === "unjudged") return <p class="verdict">{verdict.reason}</p>;
  return (
    <div class="verdict bad">
      <h3>{verdict.title}</h3>
      {verdict.notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      {verdict.possibilities.map((possibility) => (
        <p key={possibility} class="possibility">
          {possibility}
        </p>
      ))}
      <Excerpt title="Expected" lines={verdict.expected} />
      <Excerpt title="Yours" lines={verdict.actual} />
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
