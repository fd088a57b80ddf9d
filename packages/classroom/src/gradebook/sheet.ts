import { isUtf8 } from "node:buffer";
import { CsvError, parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";

/** A cell's text without the spaces around it, and the offset in the file at which the cell ends. */
export interface SheetCell {
  readonly text: string;
  readonly end: number;
}

export type SheetRow = readonly SheetCell[];

const DELIMITERS = [",", ";", "\t"];

/** A CSV file in which the cells of one column can be replaced, while every other byte stays as it is. */
export class Sheet {
  readonly delimiter: string;
  /** Without the empty ones. */
  readonly rows: readonly SheetRow[];
  private readonly encoding: BufferEncoding;

  constructor(private readonly bytes: Buffer) {
    // Excel saves UTF-16 with a byte-order mark, and its plain "CSV" in a Windows code page.
    this.encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? "utf16le" : isUtf8(bytes) ? "utf8" : "latin1";
    const attempts = DELIMITERS.map((delimiter) => ({ delimiter, rows: this.read(delimiter) }));
    const cells = ({ rows }: { rows: SheetRow[] }): number => rows.reduce((sum, row) => sum + row.length, 0);
    const { delimiter, rows } = attempts.reduce((best, each) => (cells(each) > cells(best) ? each : best));
    this.delimiter = delimiter;
    this.rows = rows;
  }

  /** No rows, if the file is not CSV with this delimiter. */
  private read(delimiter: string): SheetRow[] {
    try {
      const rows = parse(this.bytes, {
        delimiter,
        encoding: this.encoding,
        bom: true,
        record_delimiter: ["\r\n", "\n", "\r"],
        relax_column_count: true,
        relax_quotes: true,
        cast: (text, { bytes }): SheetCell => ({ text: text.trim(), end: bytes }),
      }) as unknown as SheetRow[];
      return rows.filter((row) => row.some(({ text }) => text !== ""));
    } catch (error) {
      if (error instanceof CsvError) return [];
      throw error;
    }
  }

  /** The file with new texts in one column, which is not the first. A row that ends before that column is filled up. */
  withColumn(column: number, texts: ReadonlyMap<SheetRow, string>): Buffer {
    const pieces: Uint8Array[] = [];
    let copied = 0;
    for (const row of this.rows.filter((each) => texts.has(each))) {
      const before = row.slice(0, column);
      const start = (before.at(-1) as SheetCell).end;
      const cell = stringify([[texts.get(row)]], { delimiter: this.delimiter, eof: false });
      const added = this.delimiter.repeat(column - before.length + 1) + cell;
      pieces.push(this.bytes.subarray(copied, start), Buffer.from(added, this.encoding));
      copied = row[column]?.end ?? start;
    }
    return Buffer.concat([...pieces, this.bytes.subarray(copied)]);
  }
}
