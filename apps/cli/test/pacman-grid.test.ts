// A small part of the diagnosis benchmark's grid: Pac-Man programs whose faults, and whose way of printing, are known.
import { expect, it } from "vitest";
import { describeCell, GRID, measureCell, sampleOf } from "../../../bench/src/diagnosis/grid/measure";

const cells = [...GRID.none, ...sampleOf(GRID.one, 16)];

it.each(cells.map((cell) => [describeCell(cell), cell]))(
  "%s: nothing false is said, and a fault is named",
  async (_, cell) => {
    const { falseStatements, named, nameable } = await measureCell(cell);
    expect(falseStatements).toEqual([]);
    expect(named).toEqual(expect.arrayContaining(nameable));
  },
);
