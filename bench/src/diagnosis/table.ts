const printRow = (cells: readonly unknown[]): void => console.log(`| ${cells.join(" | ")} |`);

/** Prints a Markdown table. */
export function printTable(titles: readonly string[], rows: readonly (readonly unknown[])[]): void {
  for (const row of [titles, titles.map(() => "---"), ...rows]) printRow(row);
  console.log();
}

export const percent = (share: number): string => `${share.toFixed(1)}%`;
