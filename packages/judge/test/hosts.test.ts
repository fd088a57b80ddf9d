import { describe, expect, it } from "vitest";
import { Log } from "../src/hosts/log";
import { MarkedOutput } from "../src/hosts/marked-output";

describe("a host's two streams", () => {
  const stream = (before, after) => Buffer.from(`${before}<mark>{"type":"ready"}\r\n${after}`);
  const streams = { stdout: stream("40°<ma", "later"), stderr: stream("log", "more") };

  it.each([
    [1, ["stdout", "stderr"]],
    [3, ["stderr", "stdout"]],
    [100, ["stdout", "stderr"]],
  ])("are cut at a message, in chunks of %i bytes, in the order %j", (size, order) => {
    const runs = [{ stdout: "", stderr: "" }];
    const output = new MarkedOutput("<mark>", {
      write: (name, text) => {
        runs.at(-1)[name] += text;
      },
      take: (message) => runs.push({ ...message, stdout: "", stderr: "" }),
    });
    for (const name of order) {
      for (let at = 0; at < streams[name].length; at += size) output.add(name, streams[name].subarray(at, at + size));
    }
    output.close();
    expect(runs).toEqual([
      { stdout: "40°<ma", stderr: "log" },
      { type: "ready", stdout: "later", stderr: "more" },
    ]);
  });
});

describe("a log", () => {
  const text = Array.from({ length: 30_000 }, (_, line) => `${line}\n`).join("");

  it("keeps both its ends, and counts the rest", () => {
    const log = new Log();
    log.add(text);
    const [head, count, tail] = String(log).split(/\n\(characters left out here: ([\d,]+)\)\n/);
    expect([text.startsWith(head), text.endsWith(tail)]).toEqual([true, true]);
    expect(head.length + Number(count.replaceAll(",", "")) + tail.length).toBe(text.length);
  });

  it.each([700, 9000, 50_000])("is the same if it comes in batches of %i characters", (size) => {
    const [whole, joined] = [new Log(), new Log()];
    whole.add(text);
    for (let at = 0; at < text.length; at += size) {
      const batch = new Log();
      batch.add(text.slice(at, at + size));
      joined.append(batch.ends);
    }
    expect(String(joined)).toBe(String(whole));
  });
});
