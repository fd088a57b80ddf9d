import { describe, expect, it } from "vitest";
import { addParticipant, paintCells, setAction } from "../src/edit";
import { parseRace } from "../src/index";

const MAP = "2\n      |\n______|\n";
const JUMP = { kind: "jump", length: 1 } as const;

describe("paintCells", () => {
  it("counts rows from the bottom, and keeps titles, blank lines and line ends", () => {
    const places = [
      { column: 1, row: 1 },
      { column: 0, row: 0 },
    ];
    expect(paintCells("Input\r\n2\r\n   |\r\n\r\n___|\r\n", places, "/")).toBe("Input\r\n2\r\n / |\r\n\r\n/__|\r\n");
  });

  it.each([
    [6, 0],
    [-1, 0],
    [0, 2],
    [0, -1],
  ])("passes over column %i, row %i", (column, row) => {
    expect(paintCells(MAP, [{ column, row }], "\\")).toBe(MAP);
  });

  it("keeps a plan that it makes illegal", () => {
    const plan = "Participant Ada\nAction 0 ramp_up\n";
    expect(paintCells(`2\n   |\n_/_|\n${plan}`, [{ column: 1, row: 0 }], " ")).toBe(`2\n   |\n_ _|\n${plan}`);
  });
});

describe("setAction", () => {
  const race = `${MAP}Participant Ada\n  action 0 JUMP 1\n  Action 4 ramp-up\nParticipant Bo`;

  it("adds an action in the order of columns, indented like the one before", () => {
    expect(setAction(race, 0, 2, JUMP)).toContain("  action 0 JUMP 1\n  Action 2 jump 1\n  Action 4 ramp-up\n");
  });

  it("adds a first action under a last line that has no end", () => {
    expect(setAction(race, 1, 3, { kind: "loop" })).toBe(`${race}\nAction 3 loop\n`);
  });

  it("replaces and removes the action of a column", () => {
    expect(setAction(race, 0, 4, JUMP)).toBe(`${race.replace("ramp-up", "jump 1")}\n`);
    expect(setAction(race, 0, 0, undefined)).toBe(`${race.replace("  action 0 JUMP 1\n", "")}\n`);
  });

  it("keeps a count of actions true", () => {
    expect(setAction(`${MAP}Participant Ada 0\nParticipant Bo 0\n`, 1, 0, JUMP)).toBe(
      `${MAP}Participant Ada 0\nParticipant Bo 1\nAction 0 jump 1\n`,
    );
  });

  it("keeps a name's own number from turning into a count", () => {
    const edited = setAction(`${MAP}Participant Team 1\n`, 0, 0, JUMP);
    expect(parseRace(edited).participants[0]?.name).toBe("Team 1");
  });

  it("refuses a participant who is not there", () => {
    expect(() => setAction(race, 2, 0, JUMP)).toThrow("no participant 3");
  });
});

describe("addParticipant", () => {
  const best = { name: "Best", actions: [{ ...JUMP, column: 0 }] };

  it("adds to a map that has nobody", () => {
    expect(addParticipant(MAP, best)).toBe(`${MAP}Participant Best\nAction 0 jump 1\n`);
  });

  it("gives a count where the others have one", () => {
    const { participants } = parseRace(addParticipant(`${MAP}Participant Ada 0\n`, best));
    expect(participants.map(({ name }) => name)).toEqual(["Ada", "Best"]);
  });
});
