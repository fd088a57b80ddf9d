import { readLayout, type SheetLayout } from "./layout";
import { RowFinder } from "./row-finder";
import { Sheet } from "./sheet";

/** The teacher's own exported sheet. */
export class Gradebook {
  readonly sheet: Sheet;
  readonly layout: SheetLayout;
  readonly roster: RowFinder;

  /**
   * @param file - What errors call the sheet.
   * @param column - The title of the marks' column.
   * @throws InputError if it is no such sheet.
   */
  constructor(
    bytes: Buffer,
    readonly file: string,
    column = "Grade",
  ) {
    this.sheet = new Sheet(bytes);
    this.layout = readLayout(this.sheet, file, column);
    this.roster = new RowFinder(this.layout);
  }

  /** A number as the sheet writes it. */
  format(number: number): string {
    return this.layout.hasDecimalComma ? String(number).replace(".", ",") : String(number);
  }

  /** A score, scaled to the sheet's maximum: to two decimals, but never above a maximum that has more. */
  markFor(score: number): string {
    const { maximum } = this.layout;
    return this.format(Math.min(Math.round(score * maximum) / 100, maximum));
  }
}
