import { plural } from "@games/core-text";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Button } from "../../ui/button";
import { showError } from "../../ui/notice";
import type { RecentDraft } from "../drafts/recent-drafts";
import { UNNAMED } from "../drafts/settings";
import type { Workbench } from "../workbench";

interface Props {
  readonly bench: Workbench;
}

/** The ways to get an input without typing it. */
export function Sources({ bench }: Props): JSX.Element {
  return (
    <div class="sources">
      <Examples bench={bench} />
      <Seed bench={bench} />
      <Recent bench={bench} />
    </div>
  );
}

function Examples({ bench }: Props): JSX.Element {
  const { examples, draft } = bench;
  const doc = draft.doc.value;
  const shown = examples.find(({ text }) => text.length === doc.length && text === doc.toString());
  const open = (name: string): void => {
    const example = examples.find((each) => each.name === name);
    if (example) bench.openExample(example);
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
  const seed = useSignal("");
  const open = (typed: string): void => {
    seed.value = typed;
    if (/^\s*\d+\s*$/.test(typed)) bench.openRandom(Number(typed));
    else showError("A seed is a whole number, such as 7.", () => seed.value === typed);
  };
  return (
    <form
      class="seed"
      onSubmit={(event) => {
        event.preventDefault();
        open(seed.value);
      }}
    >
      <input
        aria-label="Seed"
        title="Type a seed and press Enter"
        placeholder="seed"
        inputMode="numeric"
        enterKeyHint="go"
        value={seed.value}
        onInput={(event) => {
          seed.value = event.currentTarget.value;
        }}
      />
      <Button icon="dice" label="Random" onClick={() => open(String(Math.floor(Math.random() * 100_000)))} />
    </form>
  );
}

function Recent({ bench }: Props): JSX.Element | null {
  const drafts = bench.recent.list.value;
  if (drafts.length === 0) return null;
  const open = (list: HTMLSelectElement): void => {
    const chosen = drafts.find(({ id }) => id === list.value);
    list.value = "";
    if (chosen) bench.openRecent(chosen);
  };
  return (
    <select class="recent" aria-label="Recent drafts" value="" onChange={(event) => open(event.currentTarget)}>
      <option value="" disabled>
        Recent drafts ({drafts.length})…
      </option>
      {drafts.map((entry) => (
        <option key={entry.id} value={entry.id}>
          {describe(entry)}
        </option>
      ))}
    </select>
  );
}

function describe({ name, preview, lines, options, time }: RecentDraft): string {
  const when = new Date(time).toLocaleString("en-GB", {
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
  });
  const hasOptions = Object.keys(options).length > 0;
  const parts = [name !== UNNAMED && name, preview, plural(lines, "line"), hasOptions && "with rule options", when];
  return parts.filter(Boolean).join(" · ");
}
