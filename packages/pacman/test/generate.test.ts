import { expect, it } from "vitest";
import { ENTITIES, parseSequence, play } from "../src";
import { alternatives, explain } from "../src/explain";
import { generate } from "../src/generate";

const sequences = (count, size) => Array.from({ length: count }, (_, seed) => parseSequence(generate({ seed, size })));

it("gives the same bytes for a seed, on any machine", () => {
  expect(generate({ seed: 1, size: 8 })).toMatchInlineSnapshot(
    `"InvincibleGhost,Dot,VulnerableGhost,VulnerableGhost,VulnerableGhost,Dot,Galaxian,Melon"`,
  );
});

it("makes 1,000 legal cases in the form of the kata's file, with every entity but the pellet", () => {
  const names = new Set();
  for (let seed = 0; seed < 1000; seed++) {
    const input = generate({ seed });
    expect(input).toMatch(/^[A-Za-z]+(,[A-Za-z]+)*$/);
    for (const { name } of parseSequence(input)) names.add(name);
  }
  expect(names).toEqual(new Set(ENTITIES.map(({ name }) => name).filter((name) => name !== "PowerPellet")));
});

it.each([1, 5000])("scales to %i entities", (size) => {
  for (const { length } of sequences(30, size))
    expect([length <= size, length >= Math.max(1, size - 20)]).toEqual([true, true]);
});

it.each([
  ["a fifth ghost", (sequence) => [...explain(sequence)].some(({ ghosts }) => ghosts === 5)],
  ["a score of exactly 10,000", (sequence) => [...explain(sequence)].some(({ total }) => total === 10_000)],
  ["a final score on a multiple of 10,000", (sequence) => play(sequence).points % 10_000 === 0],
  ["entities after the end", (sequence) => [...explain(sequence)].length < sequence.length],
  ["a game that survives", (sequence) => !play(sequence).gameOver],
])("reaches within 200 seeds: %s", (_, shows) => expect(sequences(200).some(shows)).toBe(true));

it("tells every reading from the default within 200 seeds", () => {
  const totals = ({ points, livesGained }) => `${points} ${livesGained}`;
  const differing = sequences(200).flatMap((sequence) =>
    alternatives(sequence).filter(({ result }) => totals(result) !== totals(play(sequence))),
  );
  expect(new Set(differing.map(({ flag }) => flag)).size).toBe(6);
});
