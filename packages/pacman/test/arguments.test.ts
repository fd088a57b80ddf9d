import { attempt } from "@games/core-text";
import { expect, it } from "vitest";
import { expectWrongArgumentsHandled } from "../../core-text/test/wrong-arguments";
import { answer, createRules, ENTITIES, Food, parseSequence, play } from "../src";
import { alternatives, explain, formatExplanation, replay } from "../src/explain";
import { generate } from "../src/generate";

const TEXT = "Key,VulnerableGhost,InvincibleGhost";
const OPTIONS = { gameOver: "zero", ghostChain: "keep", fifthGhost: "cap", extraLife: "every", points: 5000, lives: 3 };
const sequence = parseSequence(TEXT);

// Some of the wrong values are right in these places, and so give another result.
const startsAtZero = (_, [, options]) => options?.points === 0;
const isOtherGame = (_, [entities, rules]) =>
  entities.length === 0 ||
  rules?.points !== 5000 ||
  rules.lives !== 3 ||
  Object.values(rules).some((each) => each.length === 0 && each() === 1);

it.each([
  ["answer", answer, [TEXT, OPTIONS], startsAtZero],
  ["parseSequence", (...args) => [...parseSequence(...args)], [TEXT, { entities: [...ENTITIES] }]],
  ["play", play, [sequence, createRules()], isOtherGame],
  [
    "explain",
    (...args) => [...explain(...args)],
    [sequence, createRules()],
    (steps, args) => steps.length === 0 || isOtherGame(steps, args),
  ],
  [
    "formatExplanation",
    (...args) => [...formatExplanation(...args)],
    [sequence, OPTIONS],
    (_, args) => args[0].length === 0 || startsAtZero(_, args),
  ],
  ["replay", (...args) => replay(...args).frame(0), [sequence, createRules()], isOtherGame],
  ["frame", (...args) => replay(sequence).frame(...args).length, [1, { columns: 80, rows: 24 }]],
  ["generate", generate, [{ seed: 1, size: 80 }], (_, [{ seed }]) => seed === 0],
])("%s answers rightly or says what it expects", (_, entry, args, isRight = undefined) => {
  expectWrongArgumentsHandled(entry, args, isRight);
});

it.each([
  ["text in place of a sequence", () => play(TEXT), "parseSequence(text)"],
  ["text given to alternatives", () => alternatives(TEXT), "parseSequence(text)"],
  ["options in place of rules", () => play(sequence, { gameOver: "never" }), "createRules(options)"],
  ["points that are not a number", () => play([new Food("Pear", "5")]), "must be a number"],
  ["null as points", () => play([new Food("Pear", null)]), "must be a number"],
  ["true as a ghost's points", () => [...explain(sequence, { ...createRules(), ghostPoints: () => true })], "a number"],
])("refuses %s", (_, call, words) => {
  expect(attempt(call)).toMatchObject({ code: "bad-argument", message: expect.stringContaining(words) });
});
