import { describe, expect, it } from "vitest";
import { attempt } from "../src";
import { checkPictureSize, shape, writeSvg } from "../src/svg";

const lines = (...shapes) => writeSvg({ width: 4, height: 2, title: "A & B", shapes }).split("\n");

describe("writeSvg", () => {
  it("writes a standalone file, and leaves out what is absent", () => {
    expect(lines(shape("g", { id: undefined }, [shape("circle", { r: 1 / 3 }), false]), undefined)).toEqual([
      '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="2" viewBox="0 0 4 2" role="img">',
      "<title>A &amp; B</title>",
      '<g><circle r="0.3333"/></g>',
      "</svg>",
      "",
    ]);
  });

  it.each([
    ['"></text><script>', "&quot;&gt;&lt;/text&gt;&lt;script&gt;"],
    ["\0\x1b\ud800x\udc00\uffff", "␀␛\ufffdx\ufffd\ufffd"],
    ["Zoë 山田 🍒", "Zoë 山田 🍒"],
  ])("keeps %j as text", (name, written) => {
    expect(lines(shape("text", { id: name }, [name]))[2]).toBe(`<text id="${written}">${written}</text>`);
  });
});

it("refuses a picture past its limit", () => {
  expect(attempt(() => checkPictureSize(10, 10, "tiles"))).toBeUndefined();
  expect(() => checkPictureSize(11, 10, "tiles")).toThrow("it has 11 tiles, and the limit is 10");
});
