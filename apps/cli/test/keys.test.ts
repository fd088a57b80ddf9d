import { describe, expect, it } from "vitest";
import { Stop } from "../src/io/stop";
import { keyboardDevice } from "../src/terminal/open";
import { example, games } from "./games";
import { open } from "./terminal";

const [UP, RIGHT, LEFT, END] = ["\x1b[A", "\x1b[C", "\x1b[D", "\x1b[F"];

describe("games replay", { timeout: 30_000 }, () => {
  it("steps, changes speed, plays to the end and leaves the answer behind", async () => {
    const { press, shows, done, isRestored } = await open([
      "replay",
      "hoverboards",
      example("hoverboards.txt"),
      "--participant",
      "grace",
    ]);
    press(`${END}${LEFT}${LEFT}${RIGHT}`);
    await shows("frame 59 of 60, paused, 12 a second");
    press("++-");
    await shows("24 a second");
    press(" ");
    await shows("ended");
    await shows("Grace score is 58");
    press("q");
    expect(await done).toMatchObject({ status: 0, stdout: expect.stringMatching(/Grace score is 58\n$/) });
    expect(isRestored()).toBe(true);
  });

  it("pauses, and restores the terminal on Ctrl-C", async () => {
    const { press, shows, done, isRestored } = await open(["replay", "pacman", example("pacman.csv"), "--speed", "1"]);
    press(" ");
    await shows("paused");
    press("\x03");
    expect([(await done).status, isRestored()]).toEqual([130, true]);
  });

  it("restores the terminal on a signal", async () => {
    const controller = new AbortController();
    const { done, isRestored } = await open(["replay", "platform", example("platform.txt")], {
      signal: controller.signal,
    });
    controller.abort(new Stop(143));
    expect([(await done).status, isRestored()]).toEqual([143, true]);
  });

  it("restores the terminal on Ctrl-\\", async () => {
    const { press, done, isRestored } = await open(["replay", "pacman", example("pacman.csv")]);
    press("\x1c");
    expect([(await done).status, isRestored()]).toEqual([131, true]);
  });

  it("ends quietly when the terminal closes", async () => {
    const { keyboard, done } = await open(["replay", "pacman", example("pacman.csv")]);
    const fail = () => keyboard.emit("error", Object.assign(new Error("read EIO"), { code: "EIO" }));
    keyboard.setRawMode = fail;
    fail();
    expect(await done).toEqual({ status: 129, stdout: "", stderr: "" });
  });

  it.each([
    ["linux", ["/dev/tty", "r"]],
    ["darwin", ["/dev/tty", "r"]],
    ["win32", ["\\\\.\\CONIN$", "r+"]],
  ])("finds the keyboard on %s when the input is piped", (platform, device) => {
    expect(keyboardDevice(platform)).toEqual(device);
  });

  it("prints the frames of the chosen play when piped", async () => {
    const { stdout } = await games(["replay", "platform", example("platform.txt"), "--play", "2"]);
    expect([stdout.match(/--- frame/g).length, stdout.split("\n").at(-2)]).toEqual([4, "Game over! Your score: 25!"]);
  });

  it.each([
    ["hoverboards", "hoverboards.txt", "--participant", "Grase", "Did you mean Grace?"],
    ["platform", "platform.txt", "--play", "3", "has 2 plays"],
  ])("refuses a %s that is not there", async (game, file, option, value, message) => {
    expect(await games(["replay", game, example(file), option, value])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });
});

describe("games play", { timeout: 30_000 }, () => {
  it("plays by keys, undoes a death, and ends with the inputs and the best score", async () => {
    const { press, shows, done, isRestored } = await open(["play", "platform", example("platform.txt")]);
    press("ff");
    await shows("Game over! Your score: 0!");
    press(`z ${RIGHT}${UP}jfjf`);
    await shows("Level completed! Your score: 75!");
    await shows("Best possible score: 125");
    press("\r");
    expect((await done).stdout).toMatch(/Inputs played: JFUJFJF\nBest possible score: 125, in 9 inputs/);
    expect(isRestored()).toBe(true);
  });

  it("generates a level if there is no file", async () => {
    const { press, done } = await open(["play", "platform"]);
    press("uq");
    expect(await done).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("Inputs played: U"),
      stderr: expect.stringContaining("--seed"),
    });
  });
});
