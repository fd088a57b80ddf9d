import { cpSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@games/tooling/libraries";
import { describe, expect, it } from "vitest";
import { CHANGE_PACMAN, cloneInto, manifest, ONLINE, pack, scratch, sh } from "../outside";

const folder = scratch();
cpSync(join(ROOT, "examples"), join(folder, "examples"), { recursive: true });
const repository = cloneInto(join(folder, "repository"));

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

/** Each command has been run from the tarball's files, so another install needs only to have the same, and to start. */
function expectSameFiles(bin) {
  const checksums = (games) => sh(`cd $(dirname $(realpath ${games})); cksum $(find . -type f | sort)`, folder);
  expect(checksums(`${bin}/games`)).toBe(checksums(join(ROOT, "apps/cli/dist/games.cjs")));
  expect(sh(`echo Dot | ${bin}/games pacman`, folder)).toContain("Total points: 5010");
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

  it("runs after npm install of this repository from git", () => {
    mkdirSync(join(folder, "project"));
    sh(`echo {} > package.json; npm install git+file://${repository}`, join(folder, "project"), ONLINE);
    expectSameFiles(join(folder, "project/node_modules/.bin"));
  });

  it("runs after the same with -g", () => {
    sh(`npm install -g --install-links --prefix ${folder}/from-git git+file://${repository}`, folder, ONLINE);
    expectSameFiles(join(folder, "from-git/bin"));
  });

  it("runs from a fresh clone, twice at once, with only the answer on standard output", () => {
    const piped = "repository/games generate pacman --seed 1 --size 1 | node repository/games pacman --json";
    expect(sh(piped, folder, ONLINE)).toMatch(/^\{"points":\d+[^\n]*\}\n$/);
    expect(
      sh(
        "repository/games pacman examples/pacman.csv 2>&1; repository/games pacman nowhere 2>/dev/null || echo $?",
        folder,
      ),
    ).toBe("Total points: 11230\nLives gained: 1\n2\n");
  });

  it("is rebuilt in a clone when a source changes", () => {
    sh(CHANGE_PACMAN, repository);
    expect(sh("./games pacman examples/pacman.csv", repository)).toBe("Grand total: 11230\nLives gained: 1\n");
  });

  it("keeps its last build whole when a build fails", () => {
    const checksums = () => sh("cksum apps/cli/dist/*", repository);
    const before = checksums();
    sh("echo 'export {' >> packages/pacman/src/index.ts", repository);
    expect(sh("./games --version 2>&1 || echo $?", repository)).toMatch(/could not be built.*\n2\n$/);
    expect(checksums()).toBe(before);
  });
});
