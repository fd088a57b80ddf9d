import { describe, expect, it } from "vitest";
import { createRules, parseSequence, play } from "../src";
import { kata } from "../src/check";

const pacman = kata({ strict: true });
const INPUTS = [...new Set(pacman.checkpoints.map(({ cases }) => cases[0]))];
const RESULTS = new Map(INPUTS.map((input) => [input, play(parseSequence(input), createRules())]));

/** A wording has @P for the points, @G for the lives gained and @L for the lives left; or it is a function. */
function differences(wording, change = (result) => result, inputs = INPUTS) {
  const samples = inputs.map((input) => {
    const { points, livesGained, lives } = change(RESULTS.get(input) ?? play(parseSequence(input)), input);
    const fill = () => wording.replaceAll("@P", points).replaceAll("@G", livesGained).replaceAll("@L", lives);
    return { input, output: typeof wording === "string" ? fill() : wording(points, livesGained, lives) };
  });
  const adapted = pacman.adapt(samples);
  return samples.flatMap(({ input, output }) => adapted.compare(input, output) ?? []);
}

const WORDINGS = [
  "@G @P",
  "@P @L @G",
  "@P-@G",
  "(@P, @G)",
  "*** Pac-Man 2024 v1.0 ***\n@P\n@G\nDone in 12 ms",
  "Punkte: @P\nLeben übrig: @L\nLeben gewonnen: @G",
  "得点@P 残機@L 増加@G",
  "Points  Lives  Gained\n------  -----  ------\n@P  @L  @G",
  "Total points, lives gained: @P, @G",
  "Total points: 5000 + 10 = @P\nLives gained: @G (1 for every 10000 points)",
  "Total points: 5000\nLives gained: 0\nPlaying...\nYou end with @P points, and @G lives gained.",
  "Score: @P\nBonus points: 0\nExtra lives: @G\nNew lives cost 10000",
  "Score @P Lives gained @G Game over",
  "Score: @P  Lives: @L  1UPs: @G",
  "Total score: 5000\nScore: @P\nLives: @L (+@G)",
  (points, gained) => `${points.toLocaleString("de-DE")} Punkte, ${gained} Leben`,
  (points, gained) => `${gained} ${points.toLocaleString("fr-FR")}`,
  (points, gained) => `You scored ${points} and gained ${gained || "no"} ${gained === 1 ? "life" : "lives"}.`,
  (points, gained, lives) => `${lives > 0 ? `Alive with ${lives} lives` : "Dead"}! Result ${points}/${gained}`,
];

describe.each(WORDINGS.map((wording) => [String(wording).slice(0, 60), wording]))("the wording %j", (_, wording) => {
  it("passes when it is right", () => expect(differences(wording)).toEqual([]));

  it("fails on the one case where it is wrong, by the right amount", () => {
    const cheapMelon = (result, input) => (input === "Melon" ? { ...result, points: 5100 } : result);
    expect(differences(wording, cheapMelon).map(({ summary }) => summary)).toEqual(["900 points short"]);
  });

  it("fails if it never gains a life", () => {
    expect(differences(wording, (result) => ({ ...result, livesGained: 0 }))).not.toEqual([]);
  });
});

describe("a wrong program never passes by chance", () => {
  it.each([
    "Total points: @G\nLives gained: @P",
    "Total points: @P\nLives gained: @L\nLives left: @G",
    "debug: score is @P\nTotal points: 10\nLives gained: @G",
  ])("%j", (wording) => expect(differences(wording)).not.toEqual([]));

  it.each(["Player 1\nScore: @P", "Round 1\nScore: @P\nLives gained: 7", "Score: @P\nErrors: 1\nLives gained: 0"])(
    "on a single case: %j",
    (wording) => expect(differences(wording, undefined, ["Key"])).toHaveLength(1),
  );

  it("and is read by its most plausible label when no number is ever right", () => {
    const [first] = differences("Starting points: 5000\nScore: @P\nLives gained: @G", (result) => ({
      ...result,
      points: 7,
    }));
    expect(first.notes[0]).toContain('7 points (the number labelled "score")');
  });
});

it("accepts unknown labels on a single case", () => {
  expect(differences("Punkte: @P, übrig: @L, gewonnen: @G", undefined, ["Key"])).toEqual([]);
});

it.each([
  ["@P", false],
  ["Punkte: @P", false],
  ["Pac-Man 2024\nPunkte: @P", false],
  ["Pac-Man 2024\nScore: @P", false],
  ["Pac-Man 2024\n@P", false],
  ["Level 1\nScore: @P", false],
  ["Score: @P\nLives left: @L", true],
  ["Score: @P\nLives: @L", true],
  ["Score: @P, lives gained: @L", true],
  ["@P @L", true],
])("goes on checking %j, which lacks the lives gained", (wording, isLivesLeft) => {
  const found = differences(wording);
  expect(new Set(found.map(({ kind }) => kind))).toEqual(new Set(["incomplete"]));
  expect(found[0].notes[0]).toBe("The points are right on every case. The kata also asks for the lives gained.");
  expect(found[0].notes.join().includes("lives left")).toBe(isLivesLeft);
});
