import { plainText } from "@games/core-text/explain";
import { describe, expect, it } from "vitest";
import { formatScreen, heightOf } from "../src/report/format-screen";

const numbered = (word, count) => Array.from({ length: count }, (_, index) => `${word} ${index + 1}`);

function report({ failed = 1, inputLines = 1, width = 1, verdict = "wrong-answer", stderr = "" }) {
  const checkpoints = numbered("rule", failed).map((id) => ({ id, title: id, topicTitle: "topic", status: "failed" }));
  const input = numbered("x".repeat(width), inputLines).join("\n");
  const notes = [{ kind: "fact", text: "They differ." }];
  const failure = { verdict, input, expected: "yes\n", actual: "no\n", stderr, notes };
  return { title: "Toy", cases: 1, checkpoints, failure };
}

const screen = (shape, rows) => formatScreen(report(shape), { columns: 60, rows });
const text = (shape, rows) => screen(shape, rows).map(plainText).join("\n");

describe("a report on one screen", () => {
  it("never takes more rows than it has, and always shows the first failure and the input's start", () => {
    for (const shape of [{}, { failed: 40 }, { inputLines: 90 }, { failed: 40, inputLines: 90, width: 100 }]) {
      for (let rows = 12; rows < 50; rows++) {
        expect(heightOf(screen(shape, rows), 60)).toBeLessThanOrEqual(rows);
        expect(text(shape, rows)).toMatch(/^Toy: 0 of .*\n {2}✗ topic: rule 1\n[\s\S]*\n {2}x+ 1$/m);
      }
    }
  });

  it("cuts a long summary before it cuts the input, and says so", () => {
    expect(text({ failed: 12, inputLines: 10 }, 24)).toMatch(/rule 8\n {2}\(4 lines more\)[\s\S]*x 10$/);
  });

  it("shows a crash's error before the outputs", () => {
    expect(text({ verdict: "crash", stderr: "Main.java:7" }, 13)).toMatch(/Standard error\n {2}Main.java:7/);
  });

  it("shows both outputs or neither", () => {
    expect(text({}, 13)).toMatch(/Expected[\s\S]*Actual/);
    expect(text({}, 12)).not.toMatch(/Expected|Actual/);
    expect(text({}, 12)).toContain("They differ.");
  });
});
