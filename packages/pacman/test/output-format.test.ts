import { describe, expect, it } from "vitest";
import { createRules, parseSequence, play } from "../src";
import { kata } from "../src/check";

const pacman = kata();
const INPUTS = [...new Set(pacman.checkpoints.map(({ cases }) => cases[0]))];
const RESULTS = new Map(INPUTS.map((input) => [input, play(parseSequence(input), createRules())]));

/** A wording has @P for the points, @G for the lives gained and @L for the lives left; or it is a function. */
function differences(wording, change = (result) => result, inputs = INPUTS) {
  const samples = inputs.map((input) => {
    const { points, livesGained, lives } = change(RESULTS.get(input) ?? play(parseSequence(input)), input);
    const fill = () => wording.replaceAll("@P", points).replaceAll("@G", livesGained).replaceAll("@L", lives);
    return { input, output: typeof wording === "string" ? fill() : wording(points, livesGained, lives, input) };
  });
  const adapted = pacman.output.adapt(samples);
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
  "│ (index) │ Score │ Lives gained │\n├───┤\n│ 0 │ @P │ @G │",
  "Total points, lives gained: @P, @G",
  "Total points: 5000 + 10 = @P\nLives gained: @G (1 for every 10000 points)",
  "Total points: 5000\nLives gained: 0\nPlaying...\nYou end with @P points, and @G lives gained.",
  "Score: @P\nBonus points: 0\nExtra lives: @G\nNew lives cost 10000",
  "Total points: @P\nPoints earned: 1@P\nLives gained: @G",
  "Score @P Lives gained @G Game over",
  "Score: @P  Lives: @L  1UPs: @G",
  "Total score: 5000\nScore: @P\nLives: @L (+@G)",
  (points, gained) => `${points.toLocaleString("de-DE")} Punkte, ${gained} Leben`,
  (points, gained) => `${gained} ${points.toLocaleString("fr-FR")}`,
  (points, gained) => `You scored ${points} and gained ${gained || "no"} ${gained === 1 ? "life" : "lives"}.`,
  (points, gained, lives) =>
    `Total points: ${points}\n${gained ? `Lives gained: ${gained}\n` : ""}Lives left: ${lives}\n`,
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
    "Puntos: @P\nVidas ganadas: @L\nVidas restantes: @G",
    "POINTS | LIVES GAINED | LIVES LEFT\n@P | @L | @G",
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
    expect(first.notes[0]).toContain('7 (labelled "score") for the points');
  });
});

it("does not name a number by words that belong to another", () => {
  const wording = (points, gained) => `Score: ${points}\nLives: 3 at start + ${gained} gained = ${3 + gained}`;
  const outputOf = ({ points, livesGained }) => wording(points, livesGained);
  const adapted = pacman.output.adapt(INPUTS.map((input) => ({ input, output: outputOf(RESULTS.get(input)) })));
  expect(adapted.output.describe(wording(5010, 0))).toContain("0 (number 2 of its line) for the lives gained");
});

it.each([
  "@P",
  "Punkte: @P",
  "Pac-Man 2024\nPunkte: @P",
  "Pac-Man 2024\n@P",
  "Level 1\nScore: @P",
  "Score: @P\nLives left: @L",
  "Total points: @P\n",
  "Total points: @P\nLives left: @L\n",
])("finds only the points in %j, and never takes them for the lives too", (wording) =>
  expect(new Set(differences(wording).map(({ kind }) => kind))).toEqual(new Set(["incomplete"])),
);

describe("with a log", () => {
  /** Prints `step` after each entity, and then `closing`. */
  const logging = (step, closing) => (points, gained, lives, input) => {
    const fill = (text, result) =>
      text.replaceAll("@P", result.points).replaceAll("@G", result.livesGained).replaceAll("@L", result.lives);
    const entities = [...parseSequence(input)].slice(0, 30);
    const log = entities.map(({ name }, index) => {
      const result =
        index === entities.length - 1 ? { points, livesGained: gained, lives } : play(entities.slice(0, index + 1));
      return fill(step.replace("@E", name), result);
    });
    return [...log, fill(closing.replace("@N", entities.length), { points, livesGained: gained, lives })].join("\n");
  };

  it.each([
    ["@E: score @P, gained @G", ""],
    ["@E: score @P, gained @G", "Game over after @N moves"],
    ["@E -> @P puntos, @G ganadas", "Turnos: @N\nVersion 2"],
    ["@E -> @P puntos, @L vidas", "Puntos: @P\nVidas ganadas: @G"],
    ["Score: @P", "Score: @P\nLives gained: @G"],
    ["@E: score @P", "Lives gained: @G\nLives left: @L"],
    ["@P", "@P\n@G"],
  ])("passes %j and then %j", (step, closing) => expect(differences(logging(step, closing))).toEqual([]));

  it.each([
    ["@E: score @P", "Final score: 1@P\nLives gained: @G"],
    ["@E: score @P", "Total points: 0\nLives gained: @G"],
    ["Score: @P", "Score: 1@P\nLives gained: @G"],
    ["@E -> @P puntos, @G ganadas", "Puntos: 1@P\nVidas ganadas: @G"],
    ["@E: score @P, gained @G", "Score: @P\nLives gained: @L"],
  ])("fails %j and then %j", (step, closing) => expect(differences(logging(step, closing))).not.toEqual([]));
});

it("takes a sentence about the one extra life of a program that gives only one", () => {
  const wording = (points, gained) => `You scored ${points} points.${gained ? " You gained 1 life!" : ""}`;
  const inputs = INPUTS.filter((input) => RESULTS.get(input).livesGained <= 1);
  expect(differences(wording, undefined, inputs)).toEqual([]);
});
