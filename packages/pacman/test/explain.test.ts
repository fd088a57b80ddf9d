import { plainText } from "@games/core-text/explain";
import { expect, it } from "vitest";
import { answer, ENTITIES, Food, parseSequence, play } from "../src";
import { alternatives, describeOptions, explain, formatExplanation, replay } from "../src/explain";
import { generate } from "../src/generate";

const text = (lines) => [...lines].map((line) => plainText(line).trimEnd()).join("\n");

it("shows lives, the succession, extra lives, the end, and the readings that would change the result", () => {
  const sequence = parseSequence("VulnerableGhost,Key,InvincibleGhost,VulnerableGhost,InvincibleGhost,Dot");
  expect(text(formatExplanation(sequence, { lives: 1 }))).toMatchInlineSnapshot(`
    "Where     What                                   Points  Total  Lives
    start                                                     5000      1
    entity 1  VulnerableGhost, 1st in succession       +200   5200      1
    entity 2  Key, extra life                         +5000  10200      2
    entity 3  InvincibleGhost, life lost                     10200      1
    entity 4  VulnerableGhost, 2nd in succession       +400  10600      1
    entity 5  InvincibleGhost, life lost, game over          10600      0

    The game ended at entity 5 of 6; 1 entity was left unplayed.

    Other reading                 Total points  Lives gained
    --game-over below-zero               10610             1
    --game-over never                    10610             1
    --ghost-chain reset-on-death         10400             1

    Total points: 10600
    Lives gained: 1"
  `);
});

it("says so when no other reading matters, or when one would overflow", () => {
  expect(text(formatExplanation(parseSequence("Dot")))).toContain("No other reading");
  expect(text(formatExplanation(parseSequence("VulnerableGhost,".repeat(60))))).toMatch(
    /--fifth-ghost double +too large/,
  );
});

it("explains and replays each case to its plain answer", () => {
  for (let seed = 0; seed < 100; seed++) {
    const input = generate({ seed });
    const sequence = parseSequence(input);
    const frames = replay(sequence);
    expect([...explain(sequence)].reduce((sum, { points }) => sum + points, 5000)).toBe(play(sequence).points);
    expect(text([...formatExplanation(sequence)].slice(-2))).toBe(answer(input).trimEnd());
    expect(text(frames.frame(frames.length - 1, { columns: 80, rows: 24 }).slice(-2))).toBe(answer(input).trimEnd());
  }
});

it("shows a caller's own entities by their effects", () => {
  const own = { Heart: "gainLife", Blinky: "loseLife", Inky: "eatGhost" };
  const entities = [
    ...ENTITIES,
    ...Object.entries(own).map(([name, effect]) => ({ name, collide: (player) => player[effect]() })),
    new Food("Trap", -500),
    new Food("Crumb", 5),
  ];
  const sequence = parseSequence("Trap,Heart,Blinky,Inky,Crumb,Dot,Key,PowerPellet", { entities });
  const frame = (index) => text(replay(sequence).frame(index, { columns: 80, rows: 24 })).split("\n");
  expect(frame(0).slice(0, 2)).toEqual([
    "C - + M w . . k O",
    ". dot  w vulnerable ghost  M invincible ghost  O pellet  a-z food  + extra life  - penalty",
  ]);
  expect(frame(1)).toContain("entity 1: Trap -500");
  expect(text(formatExplanation(sequence))).toMatch(/Trap +-500 +4500/);
});

it("describes options in words, only where they differ from the default", () => {
  expect(describeOptions({ gameOver: "zero", points: 5000 })).toEqual([]);
  expect(describeOptions({ extraLife: "once", lives: 1 }).map(({ description }) => description)).toEqual([
    "Only one life can be gained, at 10,000 points.",
    "Pac-Man starts with 1 life.",
  ]);
  const defaults = alternatives(parseSequence("Dot"), { gameOver: "never" }).filter(({ isDefault }) => isDefault);
  expect(defaults.map(({ label }) => label)).toEqual(["at 0 lives", "keep counting", "stays at 1600", "every 10,000"]);
});
