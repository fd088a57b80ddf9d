// The life of one clone, from its first run to a release. The tests run in order, and share its install.
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LIBRARIES, ROOT } from "@games/tooling/libraries";
import { expect, it, vi } from "vitest";
import { cloneInto, manifest, ONLINE, scratch, sh } from "../outside";
import { startRegistry } from "./registry";

vi.setConfig({ testTimeout: 900_000 });

const folder = scratch();
const clone = cloneInto(join(folder, "clone"));

/** A change to Pac-Man's sources that shows in every answer, wherever the words are kept. */
const rewordPacman = (from, to) =>
  sh(`perl -pi -e 's/${from}/${to}/' $(grep -rl "${from}" packages/pacman/src)`, clone);

it("runs when it is fresh, twice at once, with only the answer on standard output", () => {
  const piped = "clone/games generate pacman --seed 1 --size 1 | node clone/games pacman --json";
  expect(sh(piped, folder, ONLINE)).toMatch(/^\{"points":\d+[^\n]*\}\n$/);
  const again = "./games pacman examples/pacman.csv 2>&1; ./games pacman nowhere 2>/dev/null || echo $?";
  expect(sh(again, clone)).toBe("Total points: 11230\nLives gained: 1\n2\n");
});

it("releases one game and the CLI that bundles it, and moves nothing else", async () => {
  const host = await startRegistry(folder);
  const project = join(folder, "project");
  mkdirSync(project);
  for (const each of [clone, project])
    writeFileSync(join(each, ".npmrc"), `@games:registry=http://${host}/\n//${host}/:_authToken=rehearsal\n`);
  // Changesets does not read .npmrc, and would turn to the public registry.
  for (const path of [...LIBRARIES.map((name) => `packages/${name}`), "apps/cli"]) {
    const original = manifest(join(clone, path));
    const publishConfig = {
      ...original.publishConfig,
      registry: `http://${host}/`,
      "@games:registry": `http://${host}/`,
    };
    cpSync(join(ROOT, path, "dist"), join(clone, path, "dist"), { recursive: true });
    writeFileSync(join(clone, path, "package.json"), JSON.stringify({ ...original, publishConfig }));
  }
  // Types take most of a build's time, and the tests of the installed libraries cover them.
  sh("perl -pi -e 's/dts: true/dts: false/' tooling/tsup.library.ts", clone);
  sh("node scripts/workspace.cjs true", clone, ONLINE);
  const release = (publish) =>
    sh(`npm run version-packages; git add -A; git commit -qm release --allow-empty; ${publish}`, clone);
  const published = async () => {
    const latest = async (name) =>
      (await (await fetch(`http://${host}/@games%2f${name}`, { headers: { connection: "close" } })).json())["dist-tags"]
        .latest;
    return Object.fromEntries(await Promise.all([...LIBRARIES, "cli"].map(async (name) => [name, await latest(name)])));
  };

  // The first release only fills the registry, so the checkout's own build will do.
  release("node scripts/workspace.cjs changeset publish");
  const before = await published();
  rewordPacman("Total points", "Grand total");
  writeFileSync(join(clone, ".changeset/rehearsal.md"), '---\n"@games/pacman": patch\n---\n\nPrints a grand total.\n');
  release("npm run release");
  const after = await published();
  console.table({ before, after });
  expect(Object.keys(after).filter((name) => after[name] !== before[name])).toEqual(["pacman", "cli"]);

  // The change is in what was published, so the release built it first.
  sh("echo {} > package.json; npm install @games/pacman @games/cli", project, ONLINE);
  expect(sh(`node -p 'require("@games/pacman").answer("Dot")'`, project)).toContain("Grand total: 5010");
  expect(sh("echo Dot | node_modules/.bin/games pacman", project)).toContain("Grand total: 5010");
});

it("is rebuilt when a source changes", () => {
  rewordPacman("Grand total", "Sum");
  expect(sh("./games pacman examples/pacman.csv", clone)).toBe("Sum: 11230\nLives gained: 1\n");
});

it("keeps its last build whole when a build fails", () => {
  const checksums = () => sh("cksum apps/cli/dist/*", clone);
  const before = checksums();
  sh("echo 'export {' >> packages/pacman/src/index.ts", clone);
  expect(sh("./games --version 2>&1 || echo $?", clone)).toMatch(/could not be built.*\n2\n$/);
  expect(checksums()).toBe(before);
});
