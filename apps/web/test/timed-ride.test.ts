import { parseRace } from "@games/hoverboards";
import { generate } from "@games/hoverboards/generate";
import { expect, it } from "vitest";
import { Journey } from "../src/games/hoverboards/timed-ride";

function journeysOf(text: string): Journey[] {
  const { course, participants } = parseRace(text);
  return participants.map((participant) => new Journey(course, participant));
}

it("goes round a loop by its corners", () => {
  const [journey] = journeysOf("3\n  _  |\n / \\ |\n_\\_/_|\nParticipant Ada\nAction 2 loop\n");
  const corners = journey?.points(2, 8).map(({ column, row }) => `${column},${row}`);
  expect(corners).toEqual(["2,0", "3,0", "4,1", "3,2", "2,2", "1,1", "2,0"]);
});

it("stops an illegal plan on the cell of its fault", () => {
  const [journey] = journeysOf("1\n______|\nParticipant Ada\nAction 2 loop\n");
  expect(journey?.points(0, journey.duration).at(-1)).toEqual({ column: 3, row: 0 });
  expect([journey?.rowAt(2), journey?.rowAt(3)]).toEqual([0, undefined]);
});

it.each([
  ["___ ____|", "", 3],
  [" _______|", "", 0],
  ["__ __ __|", "Action 1 jump 1\nAction 6 loop\n", 5],
])("stops at the edge of the hole that a rider on %j meets", (ground, plan, column) => {
  const [journey] = journeysOf(`2\n        |\n${ground}\nParticipant Ada\n${plan}`);
  expect(journey?.points(0, journey.duration).at(-1)).toEqual({ column, row: 0 });
});

it("gives the same point for a tick whatever range is asked for, and ends on the ride's score", () => {
  for (const journey of [1, 2, 3, 4, 5].flatMap((seed) => journeysOf(generate({ seed })))) {
    const whole = journey.points(0, journey.duration);
    expect(whole).toHaveLength(journey.duration + 1);
    expect(whole.flatMap((_, tick) => journey.points(tick, tick))).toEqual(whole);
    expect(journey.scoreAt(journey.duration)).toBe(journey.ride.score);
  }
});
