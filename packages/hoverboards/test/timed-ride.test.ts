import { expect, it } from "vitest";
import { parseRace, ride } from "../src";
import { generate } from "../src/generate";
import { TimedRide } from "../src/svg";

function timedRidesOf(text: string): TimedRide[] {
  const { course, participants } = parseRace(text);
  return participants.map((participant) => new TimedRide(course, participant));
}

it("goes round a loop by its corners", () => {
  const [timed] = timedRidesOf("3\n  _  |\n / \\ |\n_\\_/_|\nParticipant Ada\nAction 2 loop\n");
  const corners = timed?.points(2, 8).map(({ column, row }) => `${column},${row}`);
  expect(corners).toEqual(["2,0", "3,0", "4,1", "3,2", "2,2", "1,1", "2,0"]);
});

it("stops an illegal plan on the cell of its fault", () => {
  const [timed] = timedRidesOf("1\n______|\nParticipant Ada\nAction 2 loop\n");
  expect(timed?.points(0, timed.duration).at(-1)).toEqual({ column: 3, row: 0 });
  expect([timed?.rowAt(2), timed?.rowAt(3)]).toEqual([0, undefined]);
});

it.each([
  ["___ ____|", "", 3],
  [" _______|", "", 0],
  ["__ __ __|", "Action 1 jump 1\nAction 6 loop\n", 5],
])("stops at the edge of the hole that a rider on %j meets", (ground, plan, column) => {
  const [timed] = timedRidesOf(`2\n        |\n${ground}\nParticipant Ada\n${plan}`);
  expect(timed?.points(0, timed.duration).at(-1)).toEqual({ column, row: 0 });
});

it("gives the same point for a tick whatever range is asked for, and ends on the ride's score", () => {
  const races = [1, 2, 3, 4, 5].map((seed) => parseRace(generate({ seed })));
  for (const [course, participant] of races.flatMap((race) =>
    race.participants.map((each) => [race.course, each] as const),
  )) {
    const timed = new TimedRide(course, participant);
    const whole = timed.points(0, timed.duration);
    expect(whole).toHaveLength(timed.duration + 1);
    expect(whole.flatMap((_, tick) => timed.points(tick, tick))).toEqual(whole);
    expect(timed.scoreAt(timed.duration)).toBe(ride(course, participant).score);
  }
});
