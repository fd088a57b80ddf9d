import type { Played, State } from "./program";

/** A way of printing. */
export interface Style {
  readonly name: string;
  print(played: Played): string;
  /** If it does not always print both totals: matches the sentence of each known mistake that is true of that. */
  readonly flaw?: RegExp;
  /** The topic whose rule the flaw breaks, if that is not the format. */
  readonly topic?: string;
  /** Whether lives gained that are always 0 cannot be found: they have no label that we know, or a 0 is left out. */
  readonly isUnlabelled?: boolean;
}

const closing = (name: string, text: (end: State) => string): Style => ({ name, print: ({ end }) => `${text(end)}\n` });
const logging = (
  name: string,
  head: string,
  row: (state: State) => string,
  foot = (_: State): string => "",
): Style => ({
  name,
  print: ({ steps, end }) => [head, ...(steps.length > 0 ? steps : [end]).map(row), foot(end), ""].join("\n"),
});
const unlabelled = (style: Style): Style => ({ ...style, isUnlabelled: true });
const livesLeft = (style: Style): Style => ({ ...style, flaw: /lives left are reported/ });
const kataFormat = (s: State): string => `Total points: ${s.points}\nLives gained: ${s.gained}`;
const lifeOrLives = (count: number): string => `${count} ${count === 1 ? "life" : "lives"}`;

export const STYLES: readonly Style[] = [
  closing("the kata's own", kataFormat),
  closing(
    "a sentence",
    (s) => `Pac-Man ended with ${s.points} points and ${lifeOrLives(s.lives)}, and gained ${lifeOrLives(s.gained)}.`,
  ),
  closing("JSON", (s) =>
    JSON.stringify({ lives: s.lives, totalScore: s.points, livesGained: s.gained, moves: s.step }),
  ),
  closing(
    "a banner, and grouped digits",
    (s) =>
      `=== Pac-Man 2024 ===\nYou start with 5,000 points and 3 lives.\nFinal score: ${s.points.toLocaleString("en")}\nExtra lives: ${s.gained}\nDone in 12 ms`,
  ),
  closing("Spanish", (s) => `Puntos: ${s.points}\nVidas restantes: ${s.lives}\nVidas ganadas: ${s.gained}`),
  unlabelled(closing("Finnish", (s) => `Pisteet: ${s.points}\nElämät: ${s.lives}\nLisäelämät: ${s.gained}`)),
  closing("two numbers", (s) => `${s.points} ${s.gained}`),
  unlabelled(closing("four numbers", (s) => [s.step, s.gained, s.lives, s.points].join("\n"))),
  unlabelled(
    closing("no 0", (s) => `You scored ${s.points}.${s.gained > 0 ? ` You gained ${lifeOrLives(s.gained)}!` : ""}`),
  ),
  logging(
    "a log, then the totals",
    "",
    (s) => `Ate ${s.name}: +${s.gain} points${s.hasEarnedLife ? "\nGained 1 extra life" : ""}`,
    kataFormat,
  ),
  logging(
    "only a log",
    "",
    (s) => `${s.name} -> score ${s.points}, lives ${s.lives}, lives gained ${s.gained}`,
    (s) => `Bye after ${s.step} moves`,
  ),
  logging("a table", "Step | Entity | Points | Score | Lives gained", (s) =>
    [s.step, s.name || "-", s.gain, s.points, s.gained].join(" | "),
  ),
  unlabelled(logging("a bare table", "", (s) => `${s.step} ${s.name} ${s.points} ${s.gain} ${s.gained} ${s.lives}`)),
  livesLeft(closing("lives left", (s) => `Score: ${s.points} - Lives: ${s.lives}`)),
  livesLeft(closing("lives left, with no labels", (s) => `${s.points} ${s.lives}`)),
  livesLeft(
    logging(
      "a table with lives left",
      "No  Met  Score  Lives",
      (s) => `${s.step}  ${s.name || "-"}  ${s.points}  ${s.lives}${s.hasEarnedLife ? "  +1 life" : ""}`,
    ),
  ),
  { ...closing("only the points", (s) => `Player 1\nScore: ${s.points}`), flaw: /$^/ },
  {
    name: "only at death",
    print: ({ end, isOver }) => (isOver ? `${kataFormat(end)}\n` : ""),
    flaw: /only if Pac-Man dies/,
    topic: "game-over",
  },
  {
    name: "only at death, with lives left",
    print: ({ end, isOver }) => (isOver ? `Score ${end.points} Lives ${end.lives}\n` : ""),
    flaw: /only if Pac-Man dies|lives left are reported/,
    topic: "game-over",
  },
  {
    name: "only if alive",
    print: ({ end, isOver }) => (isOver ? "Game over\n" : `${kataFormat(end)}\n`),
    flaw: /no totals if Pac-Man dies/,
  },
];
