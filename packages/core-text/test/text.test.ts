import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import {
  attempt,
  editableLines,
  errorFormatter,
  Grid,
  InputError,
  isInputError,
  Lines,
  nearest,
  printable,
  quote,
  readLines,
  suggest,
} from "../src";
import { decode } from "../src/decode";

describe("Lines", () => {
  it("agrees with splitting on any line end", () => {
    const texts = fc.string({ unit: fc.constantFrom("a", " ", "\t", "\u00a0", "\r", "\n") });
    fc.assert(
      fc.property(texts, (text) => {
        const found = [];
        for (const lines = new Lines(text); lines.next(); ) found.push(lines.content());
        expect(found).toEqual(text.split(/\r\n|\r|\n/).map((line) => line.trimEnd()));
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it("counts positions from 1, and not the byte-order mark", () => {
    expect(new Lines("\ufeffab").position(2)).toEqual({ line: 1, column: 2 });
    expect(new Lines("a\r\n\rbc").position(5)).toEqual({ line: 3, column: 2 });
  });

  it("goes on from a line that it is told of", () => {
    const lines = new Lines("a\nb\r\nc\rd\ne");
    lines.next();
    lines.skipTo(5, 3);
    const rest = [];
    while (lines.next()) rest.push(`${lines.number}${lines.content()}`);
    expect(rest).toEqual(["3c", "4d", "5e"]);
  });
});

describe("editableLines", () => {
  it.each([
    ["a", ["a\n"], "\n"],
    ["a\r\nb", ["a\r\n", "b\r\n"], "\r\n"],
    ["a\r\r\nb\n", ["a\r", "\r\n", "b\n"], "\r"],
  ])("keeps the ends of %j", (text, lines, lineEnd) => expect(editableLines(text)).toEqual({ lines, lineEnd }));
});

describe("decode", () => {
  const text = "° é 山\n";
  it.each([
    ["UTF-8", Buffer.from(text)],
    ["UTF-8 with a mark", Buffer.from(`\ufeff${text}`)],
    ["UTF-16 LE", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["UTF-16 BE", Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ])("reads %s", (_, bytes) => expect(decode(bytes)).toBe(text));
});

describe("readLines", () => {
  it.each([
    ["empty", " \n\t\r\n", 1, 1],
    ["empty", "```\n\n```\n", 1, 1],
    ["not-utf8", Buffer.from("\ufeffa", "utf16le"), 1, 1],
    ["binary", "PK\n\x03\0", 2, 2],
    ["not-utf8", decode(Buffer.from("a\n °", "latin1")), 2, 2],
  ])("refuses %s input at its place", (code, text, line, column) => {
    expect(attempt(() => readLines(text, ""))).toMatchObject({ code, line, column });
  });

  it.each([
    ["```\na\n```\n", "   \na\n   \n"],
    ["\ufeff```json\r\na\r\n````", "        \r\na\r\n    "],
    ["Title\r ~~~ c++ \ra\r~~~", "Title\r         \ra\r   "],
    ["```text\na", "       \na"],
  ])("blanks the code fence in %j, and keeps every offset", (text, read) => {
    expect(readLines(text, "").text).toBe(read);
  });

  it.each([
    ["a\r\n\x1a", "a\r\n"],
    ["a\x1a\n", "a"],
    ["a\x1ab", "a\x1ab"],
  ])("drops only a final Ctrl-Z, in %j", (text, read) => expect(readLines(text, "").text).toBe(read));

  it.each(["```a,b\nc", "```5\nc", "a ```\nb", "``\na"])("keeps %j, whose backticks are no fence", (text) => {
    expect(readLines(text, "").text).toBe(text);
  });
});

describe("InputError", () => {
  it("is recognised by another copy of the package", async () => {
    vi.resetModules();
    const other = await import("../src");
    const error = new other.InputError("code", "message");
    expect(error).not.toBeInstanceOf(InputError);
    expect([error, new Error("other"), null, "text"].map(isInputError)).toEqual([true, false, false, false]);
  });

  it("lets other errors through attempt", () => {
    expect(() => attempt(() => JSON.parse("{"))).toThrow(SyntaxError);
  });

  it("is shown with its place, its line, a caret and a hint, in any order", () => {
    const format = errorFormatter("in.txt", "one\r\nt\x1bwo\n");
    const at = (line, column) => format(new InputError("x", "wrong", { line, column, hint: "Fix it." }));
    expect(at(2, 3)).toBe("in.txt:2:3: wrong\n  2 | t␛wo\n    |   ^\nFix it.\n");
    expect(at(1, 1)).toContain("  1 | one\n");
  });

  it("clips a long line around the caret", () => {
    const text = `${"a".repeat(5000)}X${"b".repeat(5000)}`;
    const [, shown, caret] = errorFormatter("f", text)(new InputError("x", "m", { line: 1, column: 5001 })).split("\n");
    expect(shown.length).toBeLessThan(80);
    expect(shown[caret.indexOf("^")]).toBe("X");
  });
});

describe("users' text", () => {
  it("loses its control characters and keeps any script", () => {
    expect(printable("\x1b[2J\x07\x9b\u202e山田 Zoë")).toBe("␛[2J␇␦␦山田 Zoë");
  });

  it("is made printable whole, however long", () => {
    expect(printable("\x07🍒".repeat(50_000))).toBe("␇🍒".repeat(50_000));
  });

  it("is not clipped in the middle of an emoji", () => {
    expect(quote(`a${"🍒".repeat(30)}`)).toBe(`"a${"🍒".repeat(19)}…"`);
  });

  it("is quoted briefly, and by name where it cannot be seen", () => {
    expect(quote("x".repeat(1000))).toHaveLength(43);
    expect([quote("\t"), quote("\u200b")]).toEqual(["a tab", "the character U+200B"]);
  });
});

describe("spelling", () => {
  const known = ["Dot", "Key", "Galaxian"];
  it.each([
    ["Dto", "Dot"],
    ["keys", "Key"],
    ["Galxin", "Galaxian"],
    ["Day", undefined],
    ["Entity", undefined],
  ])("takes %s for %s", (typed, meant) => expect(nearest(typed, known)).toBe(meant));

  it("lists all the words when none is near", () => {
    expect(suggest("Pear", known)).toBe("Expected Dot, Key or Galaxian.");
  });
});

describe("Grid", () => {
  it("counts rows from the bottom, and holds 0 outside", () => {
    const grid = Grid.of(["ab", "cd"]);
    grid.set(1, 1, 0x7a);
    expect([grid.at(0, 0), grid.at(2, 0), grid.at(-1, 0), grid.at(0, 2), grid.at(0, -1)]).toEqual([0x63, 0, 0, 0, 0]);
    expect([grid.rows(), grid.toString()]).toEqual([["az", "cd"], "az\ncd\n"]);
  });
});
