import { attempt } from "@games/core-text";
import { expect, it } from "vitest";
import { expectWrongArgumentsHandled } from "../../core-text/test/wrong-arguments";
import { answer, formatResult, legalActions, parseRace, ride } from "../src";
import { explain, formatExplanation, replay } from "../src/explain";
import { generate } from "../src/generate";
import { solve } from "../src/solve";

const TEXT = "3\n      |\n   __ |\n__/___|\nParticipant Ada\nAction 1 ramp_up\nAction 3 jump 1\n";
const { course, participants } = parseRace(TEXT);
const ridden = ride(course, participants[0]);
const PLAN = {
  name: "Ada",
  actions: [
    { column: 1, kind: "ramp_up" },
    { column: 3, kind: "jump", length: 1 },
  ],
};

// Some of the wrong values are right in these places, and so give another result.
const isOtherPlan = (_, [, { name, actions }]) =>
  (name !== "Ada" && typeof name === "string") || actions.length === 0 || actions[1].length === 2 ** 53;
const isOtherLimit = (_, [, options]) => [undefined, 0, Infinity, 2 ** 53].includes(options?.maxJump);
const isSmallWindow = (lines, [, view]) => lines > 0 && view?.rows < 24;
const isOtherPlace = (_, [, { column, row }]) => [column, row].every(Number.isInteger);

it.each([
  ["answer", answer, [TEXT]],
  ["parseRace", (...args) => JSON.stringify(parseRace(...args)), [TEXT, { allowEmpty: false }]],
  ["ride", (...args) => formatResult(ride(...args)), [course, PLAN], isOtherPlan],
  ["legalActions", legalActions, [course, { column: 1, row: 0 }], isOtherPlace],
  ["solve", solve, [course, { maxJump: 1 }], isOtherLimit],
  ["explain", (...args) => [...explain(...args)], [ridden]],
  ["formatExplanation", (...args) => [...formatExplanation(...args)].length, [ridden, { columns: 80 }]],
  ["replay", (...args) => replay(...args).length, [ridden]],
  ["frame", (...args) => replay(ridden).frame(...args).length, [1, { columns: 80, rows: 24 }], isSmallWindow],
  ["generate", generate, [{ seed: 1, size: 60 }], (_, [{ seed }]) => seed === 0],
])("%s answers rightly or says what it expects", (_, entry, args, isRight = undefined) => {
  expectWrongArgumentsHandled(entry, args, isRight);
});

it("refuses a name past the limit, and takes one at it", () => {
  const named = (length) => attempt(() => parseRace(`1\n_|\nParticipant ${"x".repeat(length)}`));
  expect(named(10_000).participants).toHaveLength(1);
  expect(named(10_001)).toMatchObject({ code: "too-large", line: 3 });
});

it("honours a change to a parsed participant's actions", () => {
  const [participant] = parseRace(TEXT).participants;
  participant.actions.pop();
  expect(formatResult(ride(course, participant))).toBe(answer(TEXT.replace("Action 3 jump 1", "")));
});
