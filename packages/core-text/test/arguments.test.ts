import { runInNewContext } from "node:vm";
import { describe, expect, it } from "vitest";
import { attempt, inRange, optionsOf, textOf } from "../src";
import { createReplay } from "../src/explain";
import { expectWrongArgumentsHandled } from "./wrong-arguments";

describe("textOf", () => {
  it.each([
    ["a Buffer", Buffer.from("°")],
    ["UTF-8 with a mark", Buffer.from("\ufeff°")],
    ["an ArrayBuffer", new Uint8Array([0xc2, 0xb0]).buffer],
    ["bytes from another realm", runInNewContext("new Uint8Array([0xc2, 0xb0])")],
  ])("decodes %s", (_, bytes) => expect(textOf(bytes)).toBe("°"));

  it("says what it expects", () => {
    expect(() => textOf(["a"])).toThrow("the input must be a string or a Uint8Array, not an array");
    expectWrongArgumentsHandled(
      textOf,
      ["a"],
      (_, [input]) => typeof input === "string" || input instanceof Uint8Array,
    );
  });
});

it("takes missing options for none, and refuses a bare value", () => {
  expect([undefined, null, { seed: 1 }].map(optionsOf)).toEqual([{}, {}, { seed: 1 }]);
  expect(attempt(() => optionsOf(10))).toMatchObject({ code: "bad-argument" });
});

it("names the range of a whole number, and the value that is outside it", () => {
  expect(() => inRange("size", "3", 2, 9)).toThrow('the size must be a whole number from 2 to 9, not "3"');
  expect(() => inRange("size", 1.5, 1)).toThrow("the size must be a whole number of at least 1, not 1.5");
  expectWrongArgumentsHandled((value) => inRange("size", value, 2, 9), [3]);
});

describe("createReplay", () => {
  const { frame } = createReplay(2, (index, { columns, rows }) => [[`${index} ${columns} ${rows}`]]);

  it.each([-1, 1.5, 2, "1", undefined])("has no frame %j", (index) => {
    expect(attempt(() => frame(index, { columns: 80, rows: 24 }))).toMatchObject({ code: "bad-option" });
  });

  it("gives the game whole sizes", () => {
    expect(frame(1, { columns: 9.5, rows: -2 })).toEqual([["1 9 1"]]);
    expect(frame(1)).toEqual([["1 80 24"]]);
    expectWrongArgumentsHandled(frame, [1, { columns: 80, rows: 24 }], ([[text]]) => /^[01] \d+ \d+$/.test(text));
  });
});
