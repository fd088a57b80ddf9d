import { attempt } from "@games/core-text";
import { commonForms, expectAnswerOrTrueError, mutationsOf } from "@games/tooling/inputs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { answer, formatRace, parseRace } from "../src";
import { generate } from "../src/generate";
import { race, readCase } from "./races";

const TEXT = race(["", "  __", "_/__\\_"], "0 ramp_up", "3 ramp_down", "5 jump 2");
const names = (text) => parseRace(text).participants.map(({ name }) => name);

describe("the same answer comes from", () => {
  it.each([
    ...commonForms(TEXT),
    ["hyphens", TEXT.replaceAll("ramp_", "ramp-")],
    ["two words", TEXT.replaceAll("ramp_", "ramp  ")],
    ["tabs and spaces between words", TEXT.replace(/(?<=\w) (?=\w)/g, " \t ")],
    ["indented actions", TEXT.replaceAll("Action", "  Action")],
    ["a count of actions", TEXT.replace("Ada", "Ada 3")],
    ["a title", `Input\n${TEXT}`],
    ["titles that hold numbers and slashes", `Example 1\n// by me\n\n${TEXT}`],
    ["a title that starts like a keyword", `Action test\n${TEXT}`],
    ["leading zeros", TEXT.replace("5 jump 2", "05 jump 000000000002")],
  ])("%s", (_, text) => expect(answer(text)).toBe("       \n  __  |\n_/  \\_ \nAda score is 3\n"));
});

describe("a name", () => {
  it.each(["Ada King Lovelace", "山田 太郎", "Zoë 🛹", "7", "3", "Team 2", "A|"])("is printed whole: %s", (name) => {
    expect(answer(TEXT.replace("Ada", name))).toContain(`\n${name} score is 3\n`);
  });

  it("keeps its number unless every participant has their count", () => {
    expect(names(`${TEXT.replace("Ada", "Ada 3")}Participant Bo`)).toEqual(["Ada 3", "Bo"]);
    expect(names(`${TEXT.replace("Ada", "Ada 3")}Participant Team 2 0`)).toEqual(["Ada", "Team 2"]);
  });

  it("has its control characters made visible", () =>
    expect(names(TEXT.replace("Ada", "A\x1b[2J"))).toEqual(["A␛[2J"]));
});

describe("an error is at its place", () => {
  it.each([
    ["a tab in the map", TEXT.replace("  __", "\t__"), "unknown-cell", 3, 1, "tab"],
    ["a stray character", TEXT.replace("_/", "_x"), "unknown-cell", 4, 2, "holds"],
    ["a stray character in a row without |", TEXT.replace("  __  |", "  x"), "unknown-cell", 3, 3, "holds"],
    ["a second |", TEXT.replace("_/", "_|"), "unknown-cell", 4, 2, "one |"],
    ["a row without |", TEXT.replace("\\_|", "\\_"), "no-finish", 4, 7, "end it with |"],
    ["a short row", TEXT.replace("__  |", "__ |"), "uneven-rows", 3, 6, "lines up"],
    ["a height too small", TEXT.replace("3", "2"), "wrong-height", 1, 1, "height 3"],
    ["a height too large", TEXT.replace("3", "999999999"), "wrong-height", 1, 1, "height 3"],
    ["a height of 0", "0\nParticipant Ada", "wrong-height", 1, 1, "Draw the map"],
    ["no height", TEXT.slice(2), "no-height", 1, 7, "number of rows"],
    ["a misspelt height", TEXT.replace("3", "3x"), "no-height", 1, 1, "number of rows"],
    ["no participant", TEXT.split("Part")[0], "no-participant", 4, 8, "Participant Ada"],
    ["an action before any participant", TEXT.replace("Participant Ada\n", ""), "no-participant", 5, 1, "Above it"],
    ["no name", TEXT.replace(" Ada", ""), "missing-word", 5, 12, "Participant Ada"],
    ["a misspelt Participant", TEXT.replace("Participant", "Particpant"), "unknown-word", 5, 1, "mean Participant?"],
    ["a misspelt Action", TEXT.replace("Action 3", "Acton 3"), "unknown-word", 7, 1, "mean Action?"],
    ["no Action", TEXT.replace("Action 3", "3"), "missing-word", 7, 1, "Action 1 ramp_up"],
    ["a misspelt action", TEXT.replace("ramp_up", "rampup"), "unknown-word", 6, 10, "mean ramp_up?"],
    ["a misspelt second word", TEXT.replace("ramp_down", "ramp dwon"), "unknown-word", 7, 10, "mean ramp_down?"],
    ["no length", TEXT.replace("jump 2", "jump"), "missing-word", 8, 14, "jump 3"],
    ["a negative column", TEXT.replace("Action 0", "Action -1"), "bad-number", 6, 8, "Action 1"],
    ["a length that is no number", TEXT.replace("jump 2", "jump 2x"), "bad-number", 8, 15, "jump 3"],
    ["no column", TEXT.replace(" 5 jump 2", ""), "missing-word", 8, 7, "Action 1"],
    ["a text that ends in mid-word", TEXT.replace("jump 2\n", "ju"), "unknown-word", 8, 10, "jump"],
    ["a word after a length", TEXT.replace("jump 2", "jump 2 jump"), "extra-word", 8, 17, "Action 1"],
    ["an extra word", TEXT.replace("ramp_up", "ramp_up 2"), "extra-word", 6, 18, "Action 1"],
  ])("%s", (_, text, code, line, column, hint) => {
    expect(attempt(() => answer(text))).toMatchObject({ code, line, column, hint: expect.stringContaining(hint) });
  });

  it.each([
    ["example-1", (text) => text.replace(/ +/g, " ")],
    ["example-2", (text) => text.replace(/ +/g, " ").replace(/^ /gm, "")],
  ])("names collapsed spaces in %s", (name, collapse) => {
    expect(attempt(() => answer(collapse(readCase(`${name}.in`))))).toMatchObject({
      code: "collapsed-spaces",
      line: 2,
    });
  });

  it("is none for a map alone, when solving", () => {
    expect(parseRace(TEXT.split("Part")[0], { allowEmpty: true }).participants).toEqual([]);
  });
});

describe("always", () => {
  it("knows where each participant and action was written, whatever the line ends and blanks", () => {
    const blanks = fc.string({ unit: fc.constantFrom(" ", "\t", "\u00a0"), maxLength: 2 });
    const content = fc.constantFrom("Participant Bo", "Action 1 loop", "Action 2 jump 3", "");
    const line = fc.tuple(blanks, content, blanks, fc.constantFrom("\n", "\r\n", "\r"));
    fc.assert(
      fc.property(fc.array(line), fc.boolean(), (lines, isCut) => {
        const whole = race(["_"]) + lines.flat().join("");
        const text = isCut ? whole.trimEnd() : whole;
        const expected = text
          .split(/\r\n|\r|\n/)
          .map((each, index) => [index + 1, each.search(/[PA]/)])
          .filter(([, indent]) => indent >= 0);
        const written = parseRace(text).participants.flatMap((each) => [each, ...each.actions]);
        expect(written.map((each) => [each.line, each.indent])).toEqual(expected);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it("reads back what it writes", () => {
    const plain = ({ name, actions }) => [name, actions.map(({ kind, column, length }) => [kind, column, length])];
    fc.assert(
      fc.property(fc.nat(), fc.boolean(), (seed, namesLookCounted) => {
        const { course, participants: riders } = parseRace(generate({ seed }));
        const participants = riders.map(({ name, actions }) => ({
          name: namesLookCounted ? `${name} ${actions.length}` : name,
          actions,
        }));
        const again = parseRace(formatRace({ course, participants }));
        expect([again.course.rows, again.participants.map(plain)]).toEqual([course.rows, participants.map(plain)]);
      }),
      { seed: 1 },
    );
  });

  it("gives an answer or an InputError with a true position", () => {
    const texts = mutationsOf([TEXT, readCase("example-1.in")]);
    fc.assert(
      fc.property(texts, (text) => expectAnswerOrTrueError(answer, text)),
      { seed: 1, numRuns: 3000 },
    );
  });
});
