import { possibleMistakes } from "@games/core-text/check";
import { describe, expect, it } from "vitest";
import { findReadings, kata } from "../src/check";

const pacman = kata();
const spell = (text) => text.replace(/\bV\b/g, "VulnerableGhost").replace(/\bI\b/g, "InvincibleGhost");
const hints = (input, output) => possibleMistakes(pacman, { input: spell(input), output }).join("\n");

// Like the kata's file, this has four ghosts with food and deaths between them, and its last entities are not played.
const LONG = spell("Dot,Dot,I,Melon,Galaxian,V,V,Dot,Bell,Cherry,Strawberry,I,Orange,Apple,I,V,Key,I,Dot,V");
const TOTAL = 19_030;

describe("a pasted output", () => {
  it("has no mistake if it is right", () => expect(hints(LONG, `${TOTAL} 1`)).toBe(""));

  it.each([10, 100, 700])("is not blamed on the ghosts for a gap of %i", (gap) => {
    expect(hints(LONG, `${TOTAL - gap} 1`)).not.toContain("succession");
  });

  it("names the food that would make the gap", () => {
    expect(hints(LONG, `${TOTAL - 900}`)).toContain("Melon is counted as 100 points. It is worth 1000.");
  });

  it("tells ghosts that never double from a broken succession", () => {
    expect(hints("V,Dot,V,V", "5610 0")).toContain("Every ghost is scored as the first");
    expect(hints("V,Dot,V,V", "5610 0")).not.toContain("broken");
    expect(hints("V,Dot,V,V", "5810 0")).toContain("broken by food");
  });

  it("names the lives left", () => expect(hints("Dot", "5010 3")).toMatch(/^The lives left are reported[^\n]*$/));

  it.each(["5011 0", "5010 7", "Score: 5010\nLives gained: 2"])(
    "does not blame the lives left for %j at game over",
    (output) => {
      expect(hints("Dot,I,I,I", output)).not.toContain("lives left");
    },
  );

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
