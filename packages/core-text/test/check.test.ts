import { describe, expect, it } from "vitest";
import { compareText, cuts, formatExcerpt } from "../src/check";
import { plainText } from "../src/explain";

describe("compareText", () => {
  it.each(["a \nb\n", "a \r\nb\r\n", "a \rb", "a \nb"])("accepts %j", (actual) => {
    expect(compareText("a \nb\n", actual)).toBeUndefined();
  });

  it("names a difference in trailing spaces, and accepts it on request", () => {
    expect(compareText("a \nb\n", "a\nb\n")).toMatchObject({ kind: "trailing-space", at: { line: 1, column: 2 } });
    expect(compareText("a \nb\n", "a\nb  \n", { ignoreTrailingSpace: true })).toBeUndefined();
  });

  it.each([
    ["leading spaces", " a\nb\n", { line: 1, column: 1 }],
    ["a blank row", "a\n\nb\n", { line: 2, column: 1 }],
    ["a blank row at the end", "a\nb\n\n", { line: 3, column: 1 }],
    ["a real difference after trailing spaces", "a  \nbc\n", { line: 2, column: 2 }],
  ])("always counts %s", (_, actual, at) => {
    expect(compareText("a\nb\n", actual, { ignoreTrailingSpace: true })).toMatchObject({ kind: "content", at });
  });
});

describe("formatExcerpt", () => {
  const show = (text, other) => formatExcerpt(text, compareText(other, text)).map(plainText);

  it("makes trailing spaces visible where they are the difference", () => {
    expect(show("a  \n", "a\n")).toEqual(["a··⏎", " ^ (· is a space, and ⏎ is the end of the line)"]);
  });

  it("shows an empty row's end, so that the caret points at something", () => {
    expect(show("\n", "_\n")[0]).toBe("⏎");
  });

  it("finds the difference in a long and wide output", () => {
    const rows = Array(500).fill("x".repeat(500));
    const lines = show(rows.with(300, `${"x".repeat(400)}Y`).join("\n"), rows.join("\n"));
    const caret = lines.findIndex((line) => line.endsWith("^"));
    expect(lines.length).toBeLessThan(30);
    expect(lines[caret - 1][lines[caret].length - 1]).toBe("Y");
  });
});

it("cuts halves first, and every single thing last", () => {
  expect([...cuts(3)].join(" ")).toBe("1,3 0,1 2,3 1,2 0,1");
});
