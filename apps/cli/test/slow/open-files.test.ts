import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { whyNoSandbox } from "@games/judge";
import { expect, it } from "vitest";
import { folder, path } from "../games";

const hasNoSandbox = process.env.GAMES_REQUIRE_TOOLS !== "1" && (await whyNoSandbox()) !== undefined;

it.skipIf(hasNoSandbox)("keeps a file that the teacher's shell has left open from a submission", () => {
  const cwd = folder({
    "kata/data/secret/1.in": "1\n",
    "kata/data/secret/1.ans": "1\n",
    "ada.js": 'try { require("fs").writeSync(200, "reached"); } catch {}\nconsole.log(1);',
  });
  const writtenWith = (...options) => {
    const games = [process.execPath, path("../dist/games.cjs"), "grade", "./kata", "ada.js", ...options];
    expect(spawnSync("bash", ["-c", '"$@" 200>open', "bash", ...games], { cwd }).status).toBe(0);
    return readFileSync(join(cwd, "open"), "utf8");
  };
  expect(writtenWith()).toBe("");
  expect(writtenWith("--no-sandbox")).toContain("reached");
});
