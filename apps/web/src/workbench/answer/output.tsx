import type { JSX } from "preact";
import { Button } from "../../ui/button";
import { copy } from "../../ui/clipboard";
import { showError, showNotice } from "../../ui/notice";
import { Panel } from "../../ui/panel";
import type { Workbench } from "../workbench";

export function Output({ bench }: { readonly bench: Workbench }): JSX.Element {
  const { preview = "", isWhole = true, isReadable = true } = bench.report.value ?? {};
  const isUnavailable = !isReadable || preview === "";
  const tools = (
    <>
      <Button
        icon="copy"
        label="Copy"
        isUnavailable={isUnavailable}
        onClick={() => copyOutput(bench).catch(showError)}
      />
      <Button
        icon="download"
        label="Download"
        isUnavailable={isUnavailable}
        onClick={() => download(bench).catch(showError)}
      />
    </>
  );
  return (
    <Panel title="Output" area="output" tools={tools}>
      <textarea
        class="code"
        readOnly
        wrap="off"
        aria-label="The kata's output"
        placeholder="No answer yet."
        value={preview}
      />
      {!isReadable && preview !== "" && <p class="hint">This is the output for the last input that could be read.</p>}
      {!isWhole && <p class="hint">Only the start is shown. Copy or download it for the whole.</p>}
    </Panel>
  );
}

async function copyOutput({ service }: Workbench): Promise<void> {
  if (await copy(await service.output())) showNotice({ text: "Copied the output." });
  else showError("The browser would not copy. Download the output instead.");
}

async function download({ service, game }: Workbench): Promise<void> {
  const href = URL.createObjectURL(new Blob([await service.output()], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: `${game.id}-output.txt` }).click();
  URL.revokeObjectURL(href);
}
