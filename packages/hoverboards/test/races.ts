import { readdirSync, readFileSync } from "node:fs";

export const readCase = (file) => readFileSync(new URL(`cases/${file}`, import.meta.url), "utf8");

export const CASES = readdirSync(new URL("cases", import.meta.url))
  .filter((file) => file.endsWith(".in"))
  .map((file) => file.slice(0, -3));

/** A race for one rider. Rows are padded and given their finish line; an action is written as `3 jump 2`. */
export function race(rows, ...actions) {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const map = rows.map((row) => `${row.padEnd(width)}|\n`).join("");
  return `${rows.length}\n${map}Participant Ada\n${actions.map((action) => `Action ${action}\n`).join("")}`;
}
