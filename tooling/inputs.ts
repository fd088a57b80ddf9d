// What the three games' tests of their readers share.
import fc from "fast-check";
import { expect } from "vitest";

/** A clean input in the forms that every game must read alike, each with its name. */
export function commonForms(text) {
  let count = 0;
  return [
    ["the clean text", text],
    ["a byte-order mark", `\ufeff${text}`],
    ["CRLF", text.replaceAll("\n", "\r\n")],
    ["CR", text.replaceAll("\n", "\r")],
    ["mixed line ends", text.replaceAll("\n", () => ["\r", "\r\n", "\n"][count++ % 3])],
    ["no final line end", text.trimEnd()],
    ["blank lines before, between and after", `\n \n${text.replaceAll("\n", "\n\n")}\n\t\n`],
    ["trailing spaces", `${text.replaceAll("\n", " \t \n")}  `],
    ["no-break spaces", text.replaceAll(" ", "\u00a0")],
    ["capitals", text.replace(/(?<!Participant .*)[a-z]/g, (letter) => letter.toUpperCase())],
    ["small letters", text.replace(/(?<!Participant .*)[A-Z]/g, (letter) => letter.toLowerCase())],
  ];
}

const SCRAPS = [
  ..."\n\r\t _/\\|.,;:\"'[]{}()°%!019FUJx-\0\x1b\u00a0\ufeff\ufffd🍒",
  "",
  "",
  "",
  "9".repeat(30),
  "jump",
  "Dot",
];

/** Valid inputs with a few characters cut, added or moved; and any text at all. */
export function mutationsOf(samples) {
  const edit = fc.tuple(fc.nat(), fc.nat(4), fc.oneof(fc.constantFrom(...SCRAPS), fc.nat()));
  const mutate = (text, [seed, cut, added]) => {
    const at = seed % (text.length + 1);
    const piece = typeof added === "string" ? added : text.substr(added % text.length, added % 40);
    return text.slice(0, at) + piece + text.slice(at + cut);
  };
  const mutated = fc.tuple(fc.constantFrom(...samples), fc.array(edit, { minLength: 1, maxLength: 3 }));
  return fc.oneof(
    { weight: 9, arbitrary: mutated.map(([text, edits]) => edits.reduce(mutate, text)) },
    { weight: 1, arbitrary: fc.string({ unit: "binary" }) },
  );
}

/** The outcome is an answer, or a printable InputError that points into the text, at whatever it quotes. */
export function expectAnswerOrTrueError(answer, text) {
  let printed = "";
  try {
    printed = answer(text);
    expect(printed).toMatch(/\d!?\n$/);
  } catch (error) {
    if (error.name !== "InputError") throw error;
    const line = text.replace(/^\ufeff/, "").split(/\r\n|\r|\n/)[error.line - 1];
    expect(error.column).toBeGreaterThanOrEqual(1);
    expect(error.column).toBeLessThanOrEqual(line.length + 1);
    const [, quoted] = /^(?:unknown \w+ |unexpected )?"([!-~]+)" (?:is|after|$)/.exec(`${error.message} `) ?? [];
    // JSON's errors point inside the quotes, where an escape may have stood.
    if (quoted && !line.includes("\\"))
      expect(line.slice(error.column - 1, error.column - 1 + quoted.length)).toBe(quoted);
    printed = `${error.message}${error.hint}`;
  }
  expect(printed.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
}
