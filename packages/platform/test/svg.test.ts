import { describe, expect, it } from "vitest";
import { START } from "../src";
import { movingPose, restingPose, svg } from "../src/svg";

const texts = (picture, name) =>
  Array.from(picture.matchAll(new RegExp(`class="${name}[^>]*>([^<]*)`, "g")), ([, text]) => text);

describe("svg", () => {
  it("draws each play with its result and the coins that it takes", () => {
    const picture = svg(" ° %\n_!___\nJFUF\nFJ\nJ\n");
    expect(texts(picture, "result")).toEqual([
      "Level completed! Your score: 75!",
      "Game over! Your score: 0!",
      "In progress: tile 3 of 5, score 25",
    ]);
    expect(texts(picture, "points")).toEqual(["+25", "+50", "+25"]);
    expect(picture).toContain('>F<tspan class="unplayed">J<');
    expect(texts(picture, "enemy")).toHaveLength(3);
  });

  it("draws a level with no play, or with the inputs that it is given", () => {
    expect([texts(svg("_!_"), "tile-number"), texts(svg("_!_"), "result")]).toEqual([["1", "2", "3"], []]);
    expect(texts(svg("_!_\nJ\nJ", { inputs: "f" }), "result")).toEqual(["Game over! Your score: 0!"]);
  });

  it.each([
    ["101 plays", `__\n${"F\n".repeat(101)}`],
    ["2001 tiles", "_".repeat(2001)],
    ["10001 inputs", `__\n${"U".repeat(10_001)}`],
  ])("refuses %s", (size, text) => expect(() => svg(text)).toThrow(`too large for a picture: it has ${size}`));
});

it("moves the player from one resting place to the next", () => {
  const jump = { move: "J", before: START, after: { ...START, tile: 2 } };
  expect([0, 1].map((progress) => movingPose(jump, progress))).toEqual([
    restingPose(START, "_"),
    restingPose(jump.after, "_"),
  ]);
  expect(movingPose(jump, 0.5).x).toBe(1.5);
});
