/** Lends out things that are costly to make, such as a job's private copy. It makes one only when all are in use. */
export class Pool<Item> {
  private readonly free: Item[] = [];

  constructor(private readonly create: () => Item) {}

  async use<Result>(work: (item: Item) => Promise<Result>): Promise<Result> {
    const item = this.free.pop() ?? this.create();
    try {
      return await work(item);
    } finally {
      this.free.push(item);
    }
  }
}
