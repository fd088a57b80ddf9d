import { expect, it } from "vitest";
import { parseRace, ride } from "../src";
import { explain } from "../src/explain";
import { generate } from "../src/generate";
import { loopOf, visits } from "../src/rules/visits";

function rides(seed, size) {
  const { course, participants } = parseRace(generate({ seed, size }));
  return participants.map((participant) => Object.assign(ride(course, participant), { participant }));
}

const seeds = (count) => [...Array(count).keys()];

it("gives the same bytes for a seed, on any machine", () => {
  expect(generate({ seed: 1, size: 20 })).toMatchInlineSnapshot(`
    "5
                      |
                ___   |
        __     /   \\  |
       /     __\\_  /  |
    __/_____/___\\_/___|
    Participant Jet
    Action 7 ramp_up
    Action 10 jump 3
    Participant Spark
    Action 1 ramp_up
    Action 7 ramp_up
    Action 11 ramp_down
    Action 15 jump 1
    Participant Echo
    Action 1 ramp_up
    Action 7 ramp_up
    Action 11 ramp_down
    Action 13 loop
    Action 14 jump 2
    Participant Quark
    Action 7 ramp_up
    Action 11 ramp_down
    Action 13 ramp_up
    "
  `);
});

it("makes 1,000 legal races, spelt as in the statement's examples", () => {
  for (const seed of seeds(1000)) {
    expect(rides(seed).length).toBeGreaterThan(1);
    expect(generate({ seed })).toMatch(
      /^\d+\n +\|\n([ _/\\]+\|\n)*[_/\\]+\|\n(Participant [A-Za-z]+\n(Action \d+ (ramp_up|ramp_down|loop|jump \d+)\n)*)+$/,
    );
  }
}, 30_000);

it.each([10, 5000])("scales to about %i columns", (size) => {
  for (const seed of seeds(20)) expect(Math.abs(rides(seed, size)[0].course.width - size)).toBeLessThan(40);
});

const laps = ({ course, legs }) =>
  legs.filter((leg) => leg.kind === "loop").map((leg) => ({ ...leg, loop: loopOf(course, leg) }));
const slashes = (course, leg) =>
  visits(course, leg)
    .filter(({ glyph }) => "/\\".includes(glyph))
    .map(({ column, row }) => `${column},${row}`);
const share = (course, a, b) => slashes(course, a).some((cell) => slashes(course, b).includes(cell));
const tells = (words) => (each) => [...explain(each)].some(({ what }) => words.test(what));
const anyRider = (test) => (all) => all.some(test);

it.each([
  ["a lopsided loop", anyRider((each) => laps(each).some(({ loop: { sides } }) => sides[1] !== sides[5]))],
  ["a raised loop", anyRider((each) => laps(each).some(({ row }) => row > 0))],
  ["a loop taken twice", anyRider((each) => new Set(laps(each).map(({ loop }) => loop)).size < laps(each).length)],
  [
    "a slash shared by a ramp and a loop",
    anyRider((each) =>
      each.legs.some((leg) => leg.kind === "ramp_up" && laps(each).some((lap) => share(each.course, leg, lap))),
    ),
  ],
  [
    "a slash shared by two loops",
    (all) =>
      all.flatMap(laps).some((a, _, others) => others.some((b) => a.loop !== b.loop && share(all[0].course, a, b))),
  ],
  [
    "a fall onto a loop",
    anyRider(({ legs }) => legs.some((leg, index) => leg.kind === "loop" && legs[index - 1].kind === "fall")),
  ],
  [
    "a ramp down that levels out",
    anyRider(({ legs }) => legs.some((leg) => leg.kind === "ramp_down" && leg.cells > leg.row - leg.toRow + 1)),
  ],
  ["a fall through a slash", anyRider(tells(/through \d+ slash/))],
  [
    "a jump cut by the finish",
    anyRider(
      ({ legs, participant }) => legs.at(-2).kind === "jump" && legs.at(-2).cells < participant.actions.at(-1).length,
    ),
  ],
  ["a jump of no cells", anyRider(tells(/jumps 0 cells/))],
  ["a finish above the ground", anyRider(tells(/finishes on row [1-9]/))],
])("reaches within 200 seeds: %s", (_, shows) => {
  expect(seeds(200).some((seed) => shows(rides(seed)))).toBe(true);
});
