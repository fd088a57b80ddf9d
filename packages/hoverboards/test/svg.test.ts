import { describe, expect, it } from "vitest";
import { parseRace, ride } from "../src";
import { cellAt, laneOf, poseAt, svg } from "../src/svg";
import { waypointsOf } from "../src/svg/geometry";

const MAP = "2\n   __|\n__/__|\n";
const riders = (count) => Array.from({ length: count }, (_, index) => `Participant R${index}\n`).join("");
const names = (picture) => Array.from(picture.matchAll(/class="name"[^>]*>([^<]*)/g), ([, text]) => text);
const count = (picture, name) => picture.split(`class="${name}"`).length - 1;

describe("svg", () => {
  it("draws a path for each rider, and writes names as text", () => {
    const picture = svg(`${MAP}Participant <b>&\nAction 1 ramp_up\nParticipant Bo\n`);
    expect(names(picture)).toEqual(["&lt;b&gt;&amp;: 3 points", "Bo: 0 points"]);
    expect([count(picture, "trail"), count(picture, "track")]).toEqual([2, 1]);
  });

  it("draws the course again for every six riders, and once for none", () => {
    expect([0, 6, 7].map((size) => count(svg(MAP + riders(size)), "track"))).toEqual([1, 1, 2]);
  });

  it("refuses an illegal plan", () => {
    expect(() => svg(`${MAP}Participant Ada\nAction 0 loop\n`)).toThrow(expect.objectContaining({ line: 5 }));
  });

  it.each([
    ["61 riders", MAP + riders(61)],
    ["50001 cells", `1\n${"_".repeat(50_000)}|\n`],
    ["120000 visits", `1\n${"_".repeat(1999)}|\n${riders(60)}`],
  ])("refuses %s", (size, text) => expect(() => svg(text)).toThrow(`too large for a picture: it has ${size}`));
});

it("leads a rider up a ramp, tilted, to the middle of the finish line", () => {
  const { course, participants } = parseRace(`${MAP}Participant Ada\nAction 1 ramp_up\n`);
  const way = ride(course, participants[0]).legs.flatMap((leg) => waypointsOf(course, leg));
  expect(way.map(({ column, row }) => `${column},${row}`).join(" ")).toBe("1,0 2,0 3,1 4,1 5,1 5.5,1");
  const lane = laneOf(way, 0, { column: 0, row: 0 });
  expect(poseAt(lane, 1.5).turn).toBeLessThan(0);
  expect(poseAt(lane, 99)).toEqual({ x: 5.5, y: -1.9, turn: 0 });
});

it.each([
  ["just below a track", 10.5, 5.97, 10, 6],
  ["just above a track", 10.5, 6.03, 10, 6],
  ["between two tracks", 10.5, 5.5, 10, 5],
  ["on the cap at a track's end", 11.05, 5.99, 10, 6],
  ["where a track would go on", 11.3, 6.02, 11, 6],
  ["on the top of a slope", 13.02, 6.02, 12, 5],
])("finds the cell that is drawn %s", (_, x, y, column, row) => {
  const view = { width: 20, origin: { column: 10, row: 5 }, terrain: ["_ / ", "_   "] };
  expect(cellAt(view, { column: x, row: y })).toEqual({ column, row });
});
