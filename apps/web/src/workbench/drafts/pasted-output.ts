import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Undoable } from "../../ui/history-buttons";

/** A text's versions, oldest first, and the index of the one that is shown. */
export interface Versions {
  readonly texts: readonly string[];
  readonly index: number;
}

const UNDO_STEPS = 20;

/** The output of the user's own program. It has a history of its own, since a browser's does not cover a loaded file. */
export class PastedOutput implements Undoable {
  readonly versions: Signal<Versions>;
  readonly text: ReadonlySignal<string> = computed(() => this.versions.value.texts[this.versions.value.index] ?? "");
  readonly canUndo: ReadonlySignal<boolean> = computed(() => this.versions.value.index > 0);
  readonly canRedo: ReadonlySignal<boolean> = computed(
    () => this.versions.value.index < this.versions.value.texts.length - 1,
  );
  private wasTyped = false;

  constructor(versions: Versions) {
    this.versions = signal(versions);
  }

  /** A run of single typed characters is one step to undo. */
  set(text: string, isTyped = false): void {
    const { texts, index } = this.versions.value;
    const joins = isTyped && this.wasTyped && Math.abs(text.length - this.text.value.length) <= 1;
    const past = texts.slice(0, joins ? index : index + 1).slice(-UNDO_STEPS);
    this.versions.value = { texts: [...past, text], index: past.length };
    this.wasTyped = isTyped;
  }

  undo(): void {
    if (this.canUndo.value) this.move(-1);
  }

  redo(): void {
    if (this.canRedo.value) this.move(1);
  }

  private move(steps: number): void {
    this.versions.value = { ...this.versions.value, index: this.versions.value.index + steps };
    this.wasTyped = false;
  }
}
