import type { Option } from "../../arguments/arguments";

/** The options that `games check` does not have, or has for another purpose. */
export const GRADE_OPTIONS: readonly Option[] = [
  { name: "csv", value: "FILE", about: "also write the table for a spreadsheet" },
  { name: "gradebook", value: "SHEET", about: "make --csv a copy of this sheet, with the marks" },
  { name: "column", value: "NAME", about: "the sheet's column for the marks (default Grade)" },
  { name: "regrade", about: "replace the sheet's numbers with earned marks" },
  { name: "zero", about: "give 0 for a starter, or for never answering" },
  { name: "only", value: "NAME", about: "grade only this name or id; may be repeated", repeatable: true },
  { name: "reports", value: "PATH", about: "write each student's report to a folder or .zip" },
  { name: "sources", value: "DIR", about: "write each student's code, for JPlag or MOSS" },
  { name: "force", about: "let --csv, --reports and --sources overwrite" },
  { name: "json", about: "print one JSON object for each student" },
  { name: "no-sandbox", about: "run submissions with your own rights" },
];
