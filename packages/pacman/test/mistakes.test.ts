import { describe, expect, it } from "vitest";
import { findReadings, kata } from "../src/check";

const pacman = kata();
const spell = (text) => text.replace(/\bV\b/g, "VulnerableGhost").replace(/\bI\b/g, "InvincibleGhost");
const ids = (input, output) => pacman.diagnose(spell(input), output).map(({ id }) => id);

// Like the kata's file, this has four ghosts with food and deaths between them, and its last entities are not played.
const LONG = spell("Dot,Dot,I,Melon,Galaxian,V,V,Dot,Bell,Cherry,Strawberry,I,Orange,Apple,I,V,Key,I,Dot,V");
const TOTAL = 19_030;

/** A learner's program, with some of its parts replaced. */
function program({
  start = 5000,
  food = {},
  ghost = (nth) => 200 * 2 ** Math.min(nth, 3),
  gives = 1,
  step = 0,
  breaks,
}) {
  const worth = { Dot: 10, Cherry: 100, Strawberry: 300, Orange: 500, Apple: 700, Melon: 1000, Galaxian: 2000 };
  Object.assign(worth, { Bell: 3000, Key: 5000 }, food);
  return (input) => {
    let [points, lives, gained, eaten] = [start, 3, 0, 0];
    for (const name of input.split(",")) {
      if (name === "InvincibleGhost") lives--;
      else points += name === "VulnerableGhost" ? ghost(eaten++) : worth[name];
      if (breaks && name in worth) eaten = 0;
      if (points >= (gained + 1) * 10_000 + step) [gained, lives] = [gained + 1, lives + gives];
      if (lives === 0) break;
    }
    return `${points} ${gained}`;
  };
}

it.each([
  [{ food: { Melon: 123 } }, "wrong-food-value", "Melon is counted as 123 points. It is worth 1000."],
  [{ food: { Dot: 1 } }, "wrong-food-value", "Dot is counted as 1 point."],
  [{ start: 0 }, "starting-points-left-out", "starts with 5000"],
  [{ start: 500 }, "wrong-starting-points", "500 points"],
  [{ ghost: () => 200 }, "ghosts-not-doubled", "scored as the first"],
  [{ ghost: (nth) => 400 * 2 ** Math.min(nth, 2) }, "first-ghost-400", "scored as 400"],
  [{ ghost: (nth) => 200 * 2 ** Math.min(nth, 2) }, "doubling-stops-early", "stop doubling at 800"],
  [{ ghost: (nth) => 200 * 2 ** (nth % 3) }, "succession-restarts-early", "after only 3 ghosts"],
  [{ ghost: (nth) => [200, 400, 600][nth] ?? 1600 }, "wrong-ghost-value", "The 3rd ghost is counted as 600"],
  [{ breaks: true }, "succession-broken", "broken by food"],
  [{ step: 1 }, "greater-for-at-least", "exactly"],
  [{ gives: 0 }, "extra-life-not-given", "counted but not given"],
])("confirms one mistake, and none of its rivals: %j is %s", (changes, id, words) => {
  const run = program(changes);
  const input = pacman.checkpoints.flatMap(({ cases }) => cases).find((each) => pacman.compare(each, run(each)));
  const suspects = pacman.diagnose(input, run(input));
  for (const { experiments } of suspects) expect(experiments.map((each) => each.input === input)).toContain(false);
  const confirmed = suspects.filter(({ experiments }) => experiments.every((each) => each.predicts(run(each.input))));
  expect(confirmed).toMatchObject([{ id, hint: expect.stringContaining(words) }]);
});

describe("a pasted output", () => {
  it("has no mistake if it is right", () => expect(ids(LONG, `${TOTAL} 1`)).toEqual([]));

  it.each([10, 100, 700])("is not blamed on the ghosts for a gap of %i", (gap) => {
    expect(pacman.diagnose(LONG, `${TOTAL - gap} 1`).filter(({ topic }) => topic === "ghosts")).toEqual([]);
  });

  it("names the food that would make the gap", () => {
    expect(pacman.diagnose(LONG, `${TOTAL - 900}`).map(({ hint }) => hint)).toContain(
      "Melon is counted as 100 points. It is worth 1000.",
    );
  });

  it("tells ghosts that never double from a broken succession", () => {
    expect(ids("V,Dot,V,V", "5610 0")).toEqual(["ghosts-not-doubled"]);
    expect(ids("V,Dot,V,V", "5810 0")).toContain("succession-broken");
  });

  it("names the lives left", () => expect(ids("Dot", "5010 3")).toEqual(["lives-left-for-gained"]));

  it("names both causes of a game that ends one life early, because no input tells them apart", () => {
    expect(ids("I,I,Cherry", "5000 0")).toEqual(
      expect.arrayContaining(["one-starting-life-short", "game-over-one-life-early"]),
    );
  });

  it.each([
    [`${TOTAL} 1`, [{}]],
    [`${TOTAL - 600}`, [{ ghostChain: "reset-on-death" }]],
    [`Pac-Man 2024\nPunkte: ${TOTAL + 1610}`, [{ gameOver: "below-zero" }, { gameOver: "never" }]],
    [`${TOTAL - 390} 1`, ["below-zero", "never"].map((gameOver) => ({ gameOver, ghostChain: "reset-on-death" }))],
    [`${TOTAL} 2`, []],
    ["", []],
  ])("finds the fewest options that explain %j", (output, readings) =>
    expect(findReadings(LONG, output)).toEqual(readings),
  );
});

it("suspects an entity on which a program crashes, if it passes another", () => {
  expect(pacman.diagnose("Galaxian", undefined)).toMatchObject([
    { id: "entity-not-handled", topic: "food", control: "VulnerableGhost" },
  ]);
  expect(pacman.diagnose("Galaxian,Dot", undefined)).toEqual([]);
});
