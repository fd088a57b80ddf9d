import { clip } from "@games/core-text";
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { read, readAll, readInTab, type Write, write, writeInTab } from "../../storage";
import type { Example, GameOptions } from "../../worker/engine";
import type { DraftContent } from "./draft";
import type { Origin, Settings } from "./settings";

// Every draft is stored under an id made from its content. Saving an edit adds the new version, and deletes the one
// that it continues if this tab wrote that one. Replacing the whole text deletes nothing. So two tabs never write over
// each other: if one types A and the other turns it into B, the list ends as A and B. And a text that only happens
// to equal a listed draft for a moment, as "Dot" does on the way to "Dot,Key", does not continue that draft.

/** An entry of the list. Its text is stored apart, because it may be large. */
export interface RecentDraft extends Pick<Settings, "name" | "options"> {
  readonly id: string;
  readonly origin: Origin;
  readonly time: number;
  readonly lines: number;
  readonly preview: string;
}

/** How many are kept. They are counted apart, so that opening files, links or random inputs never pushes out one's own work. */
const KEPT: Readonly<Record<Origin, number>> = { edited: 12, varied: 12, opened: 4, generated: 0 };
const PREVIEW_LENGTH = 40;

/** The recent drafts of one game, from all tabs. */
export class RecentDrafts {
  /** Newest first, without the one that is in the editor. */
  readonly list: ReadonlySignal<readonly RecentDraft[]> = computed(() =>
    this.stored.value.filter(({ id }) => id !== this.currentId.value),
  );
  private readonly stored = signal<readonly RecentDraft[]>([]);
  /** The version that the text in the editor continues. */
  private readonly currentId: Signal<string>;
  /** The versions that this tab has added to the list, and may delete when it continues them. */
  private readonly ownIds: Set<string | undefined>;
  private readonly otherTabs: BroadcastChannel;
  private saves = 0;

  constructor(
    private readonly key: string,
    current: DraftContent,
    private readonly examples: readonly Example[],
  ) {
    this.currentId = signal(idOf(current.doc.toString(), current.options));
    // A tab still owns its version after a reload. That is stored only as the page closes, because a duplicated tab
    // would otherwise own it too.
    const claim = `${key}/own`;
    this.ownIds = new Set([readInTab<string>(claim)]);
    writeInTab(claim, undefined);
    addEventListener("pagehide", () => this.isOwn() && writeInTab(claim, this.currentId.value));
    this.otherTabs = new BroadcastChannel(key);
    this.otherTabs.onmessage = (): Promise<void> => this.load();
  }

  /** Reads the list. A browser that blocks storage has none. */
  load(): Promise<void> {
    return this.refresh().catch(() => {});
  }

  async textOf({ id }: RecentDraft): Promise<string> {
    const text = await read<string>(`${this.key}/text/${id}`);
    if (text === undefined) throw new Error("That draft has just been changed in another tab. Choose it again.");
    return text;
  }

  /** Stores the editor's content in place of the version that it continues, together with any other writes. */
  async save({ doc, name, options, origin = "edited" }: DraftContent, others: readonly Write[] = []): Promise<void> {
    const text = doc.toString();
    const id = idOf(text, options);
    const lines = doc.lines - (text.endsWith("\n") ? 1 : 0);
    const listed = this.stored.peek().find((each) => each.id === id);
    // The user's own work stays that when it comes back by a link or a file.
    const known = listed && listed.origin !== "opened" ? listed : { origin, name };
    const entry: RecentDraft = { ...known, id, options, time: Date.now(), lines, preview: previewOf(text) };
    const isExample = this.examples.some((example) => idOf(example.text, {}) === id);
    const isKept = KEPT[entry.origin] > 0 && !isExample && text.trim() !== "";
    const isChanged = id !== this.currentId.peek();
    const outdated = isChanged && this.isOwn() ? this.currentId.peek() : undefined;
    const writes = [...(outdated ? this.writesOf(outdated) : []), ...(isKept ? this.writesOf(id, entry, text) : [])];
    if (listed === undefined) this.ownIds.add(id);
    else if (isChanged) this.ownIds.delete(id);
    this.stored.value = this.stored.peek().filter((each) => each.id !== outdated);
    this.currentId.value = id;
    this.saves++;
    await write([...writes, ...others]);
    this.otherTabs.postMessage("saved");
    await this.refresh();
  }

  /** Stores a text that has been replaced. The new one does not continue it, so it stays. */
  keep(replaced: DraftContent, current: DraftContent, wasOpened: boolean): Promise<void> {
    const saving = this.save(replaced);
    this.currentId.value = idOf(current.doc.toString(), current.options);
    if (!wasOpened) this.ownIds.delete(this.currentId.peek());
    return saving;
  }

  private isOwn(): boolean {
    return this.ownIds.has(this.currentId.peek());
  }

  private async refresh(): Promise<void> {
    const { saves } = this;
    const all = (await readAll<RecentDraft>(`${this.key}/recent/`)).sort((a, b) => b.time - a.time);
    // A save that has begun since makes this list out of date, and reads it again itself.
    if (saves !== this.saves) return;
    const room = { ...KEPT };
    const extra = all.filter(({ origin }) => room[origin]-- <= 0);
    this.stored.value = all.filter((entry) => !extra.includes(entry));
    if (extra.length > 0) await write(extra.flatMap(({ id }) => this.writesOf(id)));
  }

  /** Stores a draft, or with only its id deletes it. */
  private writesOf(id: string, entry?: RecentDraft, text?: string): Write[] {
    return [
      [`${this.key}/recent/${id}`, entry],
      [`${this.key}/text/${id}`, text],
    ];
  }
}

/** The length and the FNV-1a hash of a text with its options. */
function idOf(text: string, options: GameOptions): string {
  const whole = JSON.stringify(options) + text;
  let hash = 0x811c9dc5;
  for (let index = 0; index < whole.length; index++) hash = Math.imul(hash ^ whole.charCodeAt(index), 0x01000193);
  return `${whole.length}-${hash >>> 0}`;
}

/** A text's first words. A map's glyphs would say little on one line. */
function previewOf(text: string): string {
  const words = text.slice(0, 100_000).match(/[\p{L}\p{N}]\S*/gu) ?? [];
  return clip(words.slice(0, PREVIEW_LENGTH).join(" "), PREVIEW_LENGTH);
}
