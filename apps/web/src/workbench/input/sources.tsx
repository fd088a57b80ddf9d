import { plural } from "@games/core-text";
import type { JSX } from "preact";
import { Button } from "../../ui/button";
import { hasModifier } from "../../ui/events";
import { NumberField } from "../../ui/field";
import type { RecentDraft } from "../drafts/recent-drafts";
import { UNNAMED } from "../drafts/settings";
import type { Workbench } from "../workbench";

/** The ways to get an input without typing it. */
export function Sources({ bench }: { readonly bench: Workbench }): JSX.Element {
  const { doc, seed } = bench.draft.content.value;
  const drafts = bench.recent.list.value;
  const openRandom = (seed: number): Promise<void> =>
    bench.open(`the random input of seed ${seed}`, async () => ({
      text: await bench.service.generate(seed),
      origin: "generated",
      seed,
    }));
  const openDraft = (draft: RecentDraft): Promise<void> =>
    bench.open("the draft", async () => ({ ...draft, text: await bench.recent.textOf(draft) }));
  return (
    <div class="sources row">
      <Menu
        label="Example"
        prompt="Examples…"
        shown={bench.examples.find(({ text }) => text.length === doc.length && text === doc.toString())?.name}
        items={bench.examples.map((each) => ({ id: each.name, label: each.name, open: () => bench.openExample(each) }))}
      />
      <NumberField label="Seed" min={0} value={seed} onChange={openRandom} />
      <Button icon="dice" label="Random" onClick={() => openRandom(Math.floor(Math.random() * 100_000))} />
      {drafts.length > 0 && (
        <Menu
          class="recent"
          label="Recent drafts"
          prompt={`Recent drafts (${drafts.length})…`}
          items={drafts.map((each) => ({ id: each.id, label: describe(each), open: () => openDraft(each) }))}
        />
      )}
    </div>
  );
}

interface MenuProps {
  readonly class?: string;
  readonly label: string;
  /** What the closed list shows, unless `shown` gives an item's id. */
  readonly prompt: string;
  readonly shown?: string | undefined;
  readonly items: readonly { readonly id: string; readonly label: string; open(): void }[];
}

/** With these keys, a closed list would choose an item before the user has seen it. They open the list instead. */
const CHOOSING_KEY = /^(Arrow.+|Page.+|Home|End|\S)$/;

function Menu({ class: name, label, prompt, shown = "", items }: MenuProps): JSX.Element {
  return (
    <select
      class={name}
      aria-label={label}
      value={shown}
      onChange={({ currentTarget: list }) => {
        const chosen = items.find(({ id }) => id === list.value);
        list.value = shown;
        chosen?.open();
      }}
      onKeyDown={(event) => {
        const list = event.currentTarget;
        const wouldChoose = event.target === list && !hasModifier(event) && CHOOSING_KEY.test(event.key);
        // Safari has no `showPicker`, and its own arrow keys open the list.
        if (!wouldChoose || event.defaultPrevented || !list.showPicker) return;
        event.preventDefault();
        list.showPicker();
      }}
    >
      <option value="" disabled>
        {prompt}
      </option>
      {items.map(({ id, label }) => (
        <option key={id} value={id}>
          {label}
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
