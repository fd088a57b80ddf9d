import { percent, printTable } from "../table";
import { type CellResult, describeCell, GRID, measureCell, sampleOf } from "./measure";

const PAIRS = 400;
const LEAST_NAMED = 95;

const countFalse = (results: readonly CellResult[]): number =>
  results.filter((each) => each.falseStatements.length > 0).length;

function shareNamed(results: readonly CellResult[]): number {
  const wasNamed = results.flatMap(({ nameable, named }) => nameable.map((fault) => named.includes(fault)));
  return (100 * wasNamed.filter(Boolean).length) / wasNamed.length;
}

/** Prints the grid's table. Returns whether nothing false is said of a single fault or of none, and enough are named. */
export async function measureGrid(verbose: boolean): Promise<boolean> {
  const results: CellResult[] = [];
  for (const cell of [...GRID.none, ...GRID.one, ...sampleOf(GRID.two, PAIRS)]) {
    const result = await measureCell(cell);
    if (verbose) for (const statement of result.falseStatements) console.error(`${describeCell(cell)}: ${statement}`);
    results.push(result);
  }
  const withFaults = (count: number): CellResult[] => results.filter(({ faults }) => faults.length === count);
  printTable(
    ["Faults", "Programs", "With a false statement", "Faults named"],
    [0, 1, 2]
      .map(withFaults)
      .map((some, count) => [count, some.length, countFalse(some), count === 0 ? "" : percent(shareNamed(some))]),
  );
  return countFalse([...withFaults(0), ...withFaults(1)]) === 0 && shareNamed(withFaults(1)) >= LEAST_NAMED;
}
