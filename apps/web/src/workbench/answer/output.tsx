import type { JSX } from "preact";
import { Button } from "../../ui/button";
import { copy } from "../../ui/clipboard";
import { download } from "../../ui/download";
import { Panel } from "../../ui/panel";
import type { Workbench } from "../workbench";

const MAX_ROWS = 12;

export function Output({ bench }: { readonly bench: Workbench }): JSX.Element {
  const { preview = "", isWhole = true, isReadable = true, ruleChanges = [] } = bench.report.value ?? {};
  const isUnavailable = !isReadable || preview === "";
  const onCopy = (): unknown => copyOutput(bench).catch(bench.fail);
  const onDownload = (): unknown =>
    bench.service.output().then((output) => download(`${bench.game.id}-output.txt`, output), bench.fail);
  const tools = (
    <>
      <Button icon="copy" label="Copy" isUnavailable={isUnavailable} onClick={onCopy} />
      <Button icon="download" label="Download" isUnavailable={isUnavailable} onClick={onDownload} />
    </>
  );
  return (
    <Panel title="Output" area="output" tools={tools}>
      {ruleChanges.length > 0 && (
        <div class="changed-rules row">
          <p>
            <b>Not the default rules.</b> {ruleChanges.join(" ")}
          </p>
          <Button icon="undo" label="Reset rules" onClick={() => bench.draft.setOptions({})} />
        </div>
      )}
      <textarea
        readOnly
        wrap="off"
        rows={preview.split("\n", MAX_ROWS).length}
        aria-label="The kata's output"
        placeholder="No answer yet."
        value={preview}
      />
      {!isReadable && preview !== "" && <p class="hint">This is the output for the last input that could be read.</p>}
      {!isWhole && <p class="hint">Only the start is shown. Copy or download it for the whole.</p>}
    </Panel>
  );
}

async function copyOutput(bench: Workbench): Promise<void> {
  const output = bench.service.output();
  if (await copy(output)) return bench.notify({ text: "Copied the output." });
  // If the output itself was refused, that is the error to show.
  await output;
  throw new Error("The browser would not copy. Download the output instead.");
}
