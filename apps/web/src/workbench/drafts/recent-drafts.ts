import { clip } from "@games/core-text";
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Example, Options } from "../../worker/engine";
import { read, readAll, type Write, write } from "./database";
import type { Content } from "./draft";
import type { Settings } from "./settings";

// Every draft is stored under an id made from its content. Saving an edit adds the new version and deletes the one that
// it continues; replacing the whole text deletes nothing. So two tabs never write over each other: if both start from
// A, then one turns it into B and the other into C, the list ends as B and C.

/** Where a text came from. One that was `generated` (an example or a seed) can be made again, and is not kept. */
export type Origin = "edited" | "opened" | "generated";

/** An entry of the list. Its text is stored apart, because it may be large. */
export interface RecentDraft extends Settings {
  readonly id: string;
  readonly origin: Origin;
  readonly time: number;
  readonly lines: number;
  readonly preview: string;
}

/** How many are kept. They are counted apart, so that opening many files or links never pushes out one's own work. */
const KEPT: Readonly<Record<Origin, number>> = { edited: 12, opened: 4, generated: 0 };
const PREVIEW_LENGTH = 40;

/** The drafts of one game that this browser has held lately, in any tab. */
export class RecentDrafts {
  /** Newest first, without the one that is in the editor. */
  readonly list: ReadonlySignal<readonly RecentDraft[]> = computed(() =>
    this.stored.value.filter(({ id }) => id !== this.currentId.value),
  );
  private readonly stored = signal<readonly RecentDraft[]>([]);
  /** The version that the text in the editor continues. */
  private readonly currentId: Signal<string>;
  /** The origin of each text that has come from elsewhere, by its id. */
  private readonly origins: Map<string, Origin>;
  private readonly otherTabs: BroadcastChannel;

  constructor(
    private readonly key: string,
    current: Content,
    examples: readonly Example[],
  ) {
    this.currentId = signal(idOf(current.doc.toString(), current.options));
    this.origins = new Map(examples.map(({ text }) => [idOf(text, {}), "generated"]));
    this.otherTabs = new BroadcastChannel(key);
    // A browser that blocks storage has no list, and saving will say so.
    const refresh = (): Promise<void> => this.refresh().catch(() => {});
    this.otherTabs.onmessage = refresh;
    refresh();
  }

  async textOf({ id }: RecentDraft): Promise<string> {
    const text = await read<string>(`${this.key}/text/${id}`);
    if (text === undefined) throw new Error("That draft has just been changed in another tab. Choose it again.");
    return text;
  }

  /** Notes where a text has come from. Once it is changed, it counts as edited. */
  setOrigin({ doc, options }: Content, origin: Origin): void {
    this.origins.set(idOf(doc.toString(), options), origin);
  }

  /** Stores the editor's content in place of the version that it continues, together with any other writes. */
  async save({ doc, name, options }: Content, others: readonly Write[] = []): Promise<void> {
    const text = doc.toString();
    const id = idOf(text, options);
    const origin = this.origins.get(id) ?? "edited";
    const lines = doc.lines - (text.endsWith("\n") ? 1 : 0);
    const entry: RecentDraft = { id, origin, name, options, time: Date.now(), lines, preview: previewOf(text) };
    const isKept = KEPT[origin] > 0 && text.trim() !== "";
    const writes = [...this.writesOf(this.currentId.peek()), ...(isKept ? this.writesOf(id, entry, text) : [])];
    this.currentId.value = id;
    await write([...writes, ...others]);
    this.otherTabs.postMessage("saved");
    await this.refresh();
  }

  /** Stores a text that has been replaced. The new one does not continue it, so it stays. */
  keep(replaced: Content, current: Content): Promise<void> {
    const saving = this.save(replaced);
    this.currentId.value = idOf(current.doc.toString(), current.options);
    return saving;
  }

  private async refresh(): Promise<void> {
    const all = (await readAll<RecentDraft>(`${this.key}/recent/`)).sort((a, b) => b.time - a.time);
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
function idOf(text: string, options: Options): string {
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
