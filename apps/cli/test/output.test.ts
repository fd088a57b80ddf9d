import fc from "fast-check";
import { expect, it } from "vitest";
import { Output } from "../src/io/output";

it("keeps the order of texts and lent bytes of any size, and holds little back", () => {
  const size = fc.constantFrom(0, 1, 5000, 2 ** 15, 2 ** 16 - 1, 2 ** 16, 2 ** 16 + 1, 200_000);
  const piece = fc.tuple(fc.constantFrom("a", "b", "é", "🛹"), size, fc.boolean());
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      let expected = "";
      let written = "";
      const output = new Output({ write: (each) => (written += Buffer.from(each)) });
      for (const [character, count, isText] of pieces) {
        const text = character.repeat(count);
        const bytes = Buffer.from(text);
        expected += text;
        output.add(isText ? text : bytes);
        bytes.fill(0);
        expect(expected.length - written.length).toBeLessThanOrEqual(2 ** 17);
      }
      output.flush();
      expect(written === expected).toBe(true);
    }),
    { seed: 1, numRuns: 100 },
  );
});
