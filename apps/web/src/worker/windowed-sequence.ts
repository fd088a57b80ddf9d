const KEPT = 5000;

/** Reads any part of a series of millions while holding a few thousand. Going far back starts the series again. */
export class WindowedSequence<Item> {
  private iterator: Iterator<Item>;
  private start = 0;
  private kept: Item[] = [];

  constructor(private readonly series: () => Iterable<Item>) {
    this.iterator = series()[Symbol.iterator]();
  }

  slice(from: number, to: number): Item[] {
    if (from < this.start) [this.iterator, this.start, this.kept] = [this.series()[Symbol.iterator](), 0, []];
    while (this.start + this.kept.length < to) {
      const next = this.iterator.next();
      if (next.done) break;
      if (this.kept.push(next.value) === 2 * KEPT) [this.start, this.kept] = [this.start + KEPT, this.kept.slice(KEPT)];
    }
    return this.kept.slice(from - this.start, to - this.start);
  }

  at(index: number): Item | undefined {
    return index < 0 ? undefined : this.slice(index, index + 1)[0];
  }
}
