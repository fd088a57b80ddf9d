import { attempt } from "@games/core-text";
import { describe, expect, it } from "vitest";
import { answer, createRules, ENTITIES, Food, Game, parseSequence, play, Sequence } from "../src";
import { explain } from "../src/explain";

const spell = (text) => text.replaceAll("V,", "VulnerableGhost,").replaceAll("I,", "InvincibleGhost,");
const run = (text, options) => play(parseSequence(spell(`${text},`)), createRules(options));
const gains = (text, options) =>
  [...explain(parseSequence(spell(`${text},`)), createRules(options))].map(({ points }) => points);

describe("the rules", () => {
  it("start with 5000 points and 3 lives, and print two lines", () => {
    expect(new Game().result).toEqual({ points: 5000, lives: 3, livesGained: 0, gameOver: false });
    expect(answer("Dot,Key")).toBe("Total points: 10010\nLives gained: 1\n");
  });

  it("give each food its points", () => {
    expect(gains("Dot,Cherry,Strawberry,Orange,Apple,Melon,Galaxian,Bell,Key")).toEqual([
      10, 100, 300, 500, 700, 1000, 2000, 3000, 5000,
    ]);
  });

  it.each([
    ["double each ghost, whatever comes between", "V,Dot,V,I,V,V", {}, [200, 10, 400, 0, 800, 1600]],
    ["start a new succession on a pellet, for no points", "V,V,PowerPellet,V", {}, [200, 400, 0, 200]],
    ["reset the succession on death, if asked", "V,V,I,V", { ghostChain: "reset-on-death" }, [200, 400, 0, 200]],
    ["cap the fifth ghost", "V,V,V,V,V,V", {}, [200, 400, 800, 1600, 1600, 1600]],
    ["restart at the fifth ghost, if asked", "V,V,V,V,V,V", { fifthGhost: "restart" }, [200, 400, 800, 1600, 200, 400]],
    ["double the fifth ghost, if asked", "V,V,V,V,V,V", { fifthGhost: "double" }, [200, 400, 800, 1600, 3200, 6400]],
  ])("%s", (_, text, options, expected) => expect(gains(text, options)).toEqual(expected));

  it.each([
    ["zero", { points: 5000, lives: 0, gameOver: true }],
    ["below-zero", { points: 5010, lives: -1, gameOver: true }],
    ["never", { points: 5020, lives: -1, gameOver: false }],
  ])("end the game: %s", (gameOver, expected) => expect(run("I,I,I,Dot,I,Dot", { gameOver })).toMatchObject(expected));

  it.each([
    ["on exactly 10,000", "Key", {}, 1],
    ["not just short of it", "Key", { points: 4999 }, 0],
    ["for every multiple", "Key,Key,Key", {}, 2],
    ["only once, if asked", "Key,Key,Key", { extraLife: "once" }, 1],
    ["for each multiple that one collision passes", "V,V,V,V,V,V,V,V", { fifthGhost: "double" }, 5],
    ["for no multiple at or below the start", "Dot", { points: 20_000 }, 0],
    ["never, if the only one is below the start", "Key,Key", { points: 10_000, extraLife: "once" }, 0],
  ])("give a life %s", (_, text, options, livesGained) => {
    expect(run(text, options)).toMatchObject({ livesGained, lives: 3 + livesGained });
  });

  it("let an extra life put off the end", () => expect(run("Key,I,Dot", { lives: 1 }).points).toBe(10_010));

  it("check the spelling of entities after the end", () => {
    expect(attempt(() => run("I,I,I,Dto"))).toMatchObject({ code: "unknown-entity" });
  });

  it("refuse a total that cannot be exact, at its entity", () => {
    expect(run("Dot", { points: Number.MAX_SAFE_INTEGER - 10 }).points).toBe(Number.MAX_SAFE_INTEGER);
    const error = attempt(() => run("Dot,,\n Dot,Dot", { points: Number.MAX_SAFE_INTEGER - 19 }));
    expect(error).toMatchObject({ code: "too-large", line: 2, column: 2 });
    expect(attempt(() => run("V,".repeat(2000), { fifthGhost: "double" }))).toMatchObject({ code: "too-large" });
  });

  it.each([{ points: -1 }, { points: 0.5 }, { lives: 0 }, { gameOver: "soon" }, { extraLife: "toString" }])(
    "refuse %j",
    (options) => {
      expect(attempt(() => createRules(options))).toMatchObject({ code: "bad-option" });
    },
  );
});

describe("a caller", () => {
  it("adds entities, and replaces one, without editing the package", () => {
    const heart = { name: "ExtraHeart", collide: (player) => player.gainLife() };
    const entities = Object.freeze([...ENTITIES, heart, new Food("Piña", 42), new Food("Dot", 1)]);
    const sequence = parseSequence("extra heart, PIÑA, Dot", { entities });
    expect(play(sequence)).toEqual({ points: 5043, lives: 4, livesGained: 1, gameOver: false });
    expect([...explain(sequence)][0].what).toBe("ExtraHeart, extra life");
  });

  const entity = (collide) => ({ name: "Custom", collide });

  it("lets an entity read the score and the lives, but not set them", () => {
    const bonus = entity((player) => player.score(player.points / 1000 + player.lives));
    expect(play([bonus]).points).toBe(5008);
    for (const field of ["points", "lives", "livesGained", "isOut"]) {
      expect(() => play([entity((player) => Object.assign(player, { [field]: 1 }))])).toThrow(TypeError);
    }
  });

  it("plays on if an entity takes the last life and then gives one", () => {
    const phoenix = entity((player) => [player.loseLife(), player.gainLife()]);
    expect(play([phoenix, ENTITIES[0]], createRules({ lives: 1 }))).toEqual({
      points: 5010,
      lives: 1,
      livesGained: 1,
      gameOver: false,
    });
  });

  it("earns no second life by passing 10,000 again after a penalty", () => {
    const [key, penalty] = [new Food("Key", 5000), new Food("Penalty", -500)];
    expect(play([key, penalty, key])).toMatchObject({ points: 14_500, livesGained: 1 });
  });

  it("asks a rule about the end only after a loss", () => {
    expect(play(parseSequence("Dot,InvincibleGhost,Dot"), { ...createRules(), endsGame: () => true }).points).toBe(
      5010,
    );
  });

  it("tests for a Sequence", () => expect(parseSequence("Dot")).toBeInstanceOf(Sequence));

  it("changes a rule", () => {
    const rules = Object.freeze({ ...createRules(), ghostPoints: (eaten) => 7 * (eaten + 1) });
    expect(play(parseSequence("VulnerableGhost,VulnerableGhost"), rules).points).toBe(5021);
  });

  it("drives a game one collision at a time, to no effect after the end", () => {
    const game = new Game(createRules({ lives: 1 }));
    for (const entity of parseSequence("Dot,InvincibleGhost,Key")) game.collide(entity);
    expect([game.isOver, game.result.points]).toEqual([true, 5010]);
  });
});
