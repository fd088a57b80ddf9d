import { attempt } from "@games/core-text";
import { commonForms, expectAnswerOrTrueError, mutationsOf } from "@games/tooling/inputs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { answer, ENTITIES, formatSequence, parseSequence } from "../src";

const TEXT = "Dot, VulnerableGhost\nPowerPellet,Key\n";
const read = (text) => formatSequence(parseSequence(text));

describe("the same entities come from", () => {
  it.each([
    ...commonForms(TEXT),
    ["semicolons", TEXT.replaceAll(",", ";")],
    ["tabs", TEXT.replaceAll(",", "\t")],
    ["one on a line", TEXT.replaceAll(",", "\n")],
    ["quotes", TEXT.replace(/\w+/g, '"$&"')],
    ["a spreadsheet's formulas", TEXT.replace(/\w+/g, '="$&"')],
    ["formulas in quotes", TEXT.replace(/\w+/g, '"=""$&"""')],
    ["a code fence", `\`\`\`csv\n${TEXT}\`\`\`\n`],
    ["bytes", Buffer.from(`\ufeff${TEXT}`)],
    ["curly quotes", TEXT.replace(/\w+/g, "“$&”")],
    ["a whole line in quotes", TEXT.replace(/.+/g, '"$&"')],
    ["empty cells", `,,\n${TEXT.replaceAll(",", ', ,"",')}`],
    ["two words", TEXT.replace("eG", "e G").replace("rP", "r-p")],
    ["underscores", TEXT.replace("eG", "e_g")],
    ["two files joined, each with its mark", TEXT.replace(/.+/g, "\ufeff$&")],
  ])("%s", (_, text) => {
    expect([read(text), parseSequence(text).headers]).toEqual(["Dot,VulnerableGhost,PowerPellet,Key", []]);
  });

  it("a text far longer than the pieces it is read in", () => {
    expect(parseSequence("Strawberry,Dot,".repeat(10_000))).toHaveLength(20_000);
  });
});

describe("a header", () => {
  it.each(["Entity", "Week 3", "Id,Name;Notes", "sep=;", "Key results of the day"])(
    "is skipped, and reported: %s",
    (text) => {
      expect(parseSequence(`\n${text}\n${TEXT}`)).toMatchObject({ length: 4, headers: [{ line: 2, text }] });
    },
  );

  it("may follow a title", () => expect(parseSequence(`Week 3\n\nEntity\n${TEXT}`).headers).toHaveLength(2));
});

describe("an unknown entity is never skipped", () => {
  it.each([
    ["Dot,Galaxin", 1, 5, "Did you mean Galaxian?"],
    ['Dot\r\n "Chery"\n', 2, 3, "Did you mean Cherry?"],
    ["Dto\nDot", 1, 1, "Did you mean Dot?"],
    ["Entity,Dot\nDot", 1, 1, "Expected Dot, Cherry"],
    ["Dot Dot Key\nDot", 1, 1, "Put a comma"],
    ["Dot\nEntity\nDot", 2, 1, "Expected Dot, Cherry"],
    ["Banana\n", 1, 1, "Expected Dot, Cherry"],
    ["Dot,Vulnerable", 1, 5, "Expected Dot, Cherry"],
    ['="Dto"\n="Dot"', 1, 3, "Did you mean Dot?"],
    ["Dot,=Dot", 1, 5, "Did you mean Dot?"],
    ["Dot,-,Dot", 1, 5, "Expected Dot, Cherry"],
  ])("%j", (text, line, column, hint) => {
    expect(attempt(() => answer(text))).toMatchObject({
      code: "unknown-entity",
      line,
      column,
      hint: expect.stringContaining(hint),
    });
  });

  it("and a file of empty cells is empty", () =>
    expect(attempt(() => answer(",,\n;"))).toMatchObject({ code: "empty" }));
});

describe("always", () => {
  it("reads back what it writes", () => {
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...ENTITIES), { minLength: 1 }), (entities) => {
        expect([...parseSequence(formatSequence(entities))]).toEqual(entities);
      }),
      { seed: 1 },
    );
  });

  it("gives an answer or an InputError with a true position", () => {
    const texts = mutationsOf([TEXT, `Entity\n${TEXT}`, formatSequence(ENTITIES)]);
    fc.assert(
      fc.property(texts, (text) => expectAnswerOrTrueError(answer, text)),
      { seed: 1, numRuns: 3000 },
    );
  });
});
