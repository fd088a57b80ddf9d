const FIELDS = 6;

/**
 * Records of six whole numbers, in one flat array. A race can have millions of actions and legs; kept as objects, they
 * would cost the garbage collector more than the rules cost.
 */
export class Records {
  length = 0;
  private fields: Int32Array;

  constructor(expected: number) {
    this.fields = new Int32Array(FIELDS * (expected + 1));
  }

  add(a: number, b: number, c: number, d: number, e: number, f = 0): void {
    const start = FIELDS * this.length++;
    if (start === this.fields.length) this.grow();
    const { fields } = this;
    fields[start] = a;
    fields[start + 1] = b;
    fields[start + 2] = c;
    fields[start + 3] = d;
    fields[start + 4] = e;
    fields[start + 5] = f;
  }

  get(record: number, field: number): number {
    return this.fields[record * FIELDS + field] as number;
  }

  private grow(): void {
    const larger = new Int32Array(2 * this.fields.length);
    larger.set(this.fields);
    this.fields = larger;
  }
}
