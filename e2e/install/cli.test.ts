import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@games/tooling/libraries";
import { describe, expect, it } from "vitest";
import { cloneInto, manifest, ONLINE, pack, scratch, sh } from "../outside";

const folder = scratch();
cpSync(join(ROOT, "examples"), join(folder, "examples"), { recursive: true });

function expectEveryCommandToRun(bin) {
  const games = (line) => sh(line, folder, { PATH: `${bin}:${process.env.PATH}` });
  expect(games("games --version")).toBe(`${manifest(join(ROOT, "apps/cli")).version}\n`);
  expect(games("games platform examples/platform.txt --explain")).toContain("Your score: 125!");
  expect(games("games solve hoverboards examples/hoverboards-statement-1.txt | games hoverboards")).toContain(
    "Best score is 197",
  );
  expect(games("games generate pacman --seed 1 | games pacman")).toContain("Total points");
  expect(games("games replay pacman examples/pacman.csv")).toContain("Total points: 11230");
  expect(games("games check platform examples/platform-solution.js || echo $?")).toMatch(/collected twice.*\n1\n$/s);
  expect(games("echo q | script -qec 'games play platform examples/platform.txt' /dev/null")).toContain(
    "Best possible score: 125",
  );
  expect(games("games play pacman --auto --seed 1")).toMatch(/^Total points: \d+\nLives gained: \d+\n$/);

  // These need the templates and the drivers, which must ship inside the package.
  games("rm -rf class problem; games start platform class/ada --language typescript");
  expect(games("games check platform class/ada/*.ts --json || true")).toContain('"verdict":"wrong-answer"');
  expect(JSON.parse(games("games grade platform class --no-sandbox --json || true"))).toMatchObject({
    name: "ada",
    passed: false,
  });
  expect(games("games export hoverboards --out problem; ls problem")).toContain("problem.yaml");
}

describe("the games command", { timeout: 600_000 }, () => {
  it("runs after npm install -g of its tarball, with no other package", () => {
    const tarball = pack(folder).cli;
    sh(`npm install -g --offline --prefix global ${tarball}`, folder);
    const installed = join(folder, "global/lib/node_modules/@games/cli");
    expect(readdirSync(installed)).not.toContain("node_modules");
    expect(readFileSync(join(installed, "dist/THIRD-PARTY-LICENSES.txt"), "utf8")).toContain("pure-rand");
    expectEveryCommandToRun(join(folder, "global/bin"));
  });

  // npm builds a git dependency alike with and without -g, except that -g adds settings which must not reach pnpm.
  it("runs after npm install -g of this repository from git, which builds the same files", () => {
    const repository = cloneInto(join(folder, "repository"));
    sh(`npm install -g --install-links --prefix ${folder}/from-git git+file://${repository}`, folder, ONLINE);
    const checksums = (games) => sh(`cd $(dirname $(realpath ${games})); cksum $(find . -type f | sort)`, folder);
    expect(checksums("from-git/bin/games")).toBe(checksums(join(ROOT, "apps/cli/dist/games.cjs")));
    expect(sh("echo Dot | from-git/bin/games pacman", folder)).toContain("Total points: 5010");
  });
});
