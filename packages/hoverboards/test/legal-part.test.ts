import { expect, it } from "vitest";
import { parseRace } from "../src";
import { legalPart } from "../src/edit";
import { race } from "./races";

it.each([
  ["a legal plan", "______", ["1 jump 1"], undefined, undefined],
  ["an illegal action", "______", ["1 jump 1", "4 loop"], 4, "loop"],
  ["a hole past one that is jumped", "__ __ _", ["1 jump 1"], 4, undefined],
])("says how far a rider gets with %s", (_, ground, actions, lastColumn, kind) => {
  const { course, participants } = parseRace(race(["", ground], ...actions));
  const part = legalPart(course, participants[0]);
  expect([part.lastColumn, part.fault?.kind, part.ride.score]).toEqual([lastColumn, kind, 1]);
});
