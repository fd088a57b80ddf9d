/**
 * The best column to end a jump in, among those in reach, as the take-off moves left one column at a time. It is a
 * monotonic queue, so each column is handled once however long jumps may be.
 *
 * After adding columns 9, 8 and 7 with the values 50, 20 and 30, it holds 9 and 7. Column 8 can never be the best again,
 * because 7 is worth more and stays in reach for longer.
 */
export class Landings {
  private readonly columns: number[] = [];
  private readonly values: number[] = [];
  private first = 0;

  /** Adds a column to the left of all the others, and drops those that are not worth more than it. */
  add(column: number, value: number): void {
    const { columns, values } = this;
    while (columns.length > this.first && (values[values.length - 1] as number) <= value) {
      columns.pop();
      values.pop();
    }
    columns.push(column);
    values.push(value);
  }

  /** The most valuable column up to `furthest`, which must never grow from one call to the next. */
  best(furthest: number): number {
    while ((this.columns[this.first] as number) > furthest) this.first++;
    return this.columns[this.first] as number;
  }
}
