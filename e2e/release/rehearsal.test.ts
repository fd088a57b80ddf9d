// A whole release, from a temporary copy to a registry on loopback that lasts only as long as this test.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { LIBRARIES, ROOT } from "@games/tooling/libraries";
import { expect, it, onTestFinished, vi } from "vitest";
import { CHANGE_PACMAN, cloneInto, manifest, ONLINE, scratch, sh } from "../outside";

const folder = scratch();

async function startRegistry() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const host = `127.0.0.1:${probe.address().port}`;
  await once(probe.close(), "close");
  // With no uplink, it can pass nothing on to another registry.
  const config = {
    storage: "storage",
    packages: { "@games/*": { access: "$all", publish: "$all" } },
    log: { level: "error" },
    web: { enable: false },
  };
  writeFileSync(join(folder, "verdaccio.yaml"), JSON.stringify(config));
  const server = spawn(
    join(ROOT, "e2e/node_modules/.bin/verdaccio"),
    ["--config", join(folder, "verdaccio.yaml"), "--listen", host],
    { stdio: "inherit" },
  );
  onTestFinished(async () => {
    if (server.kill()) await once(server, "exit");
  });
  await vi.waitFor(async () => expect((await fetch(`http://${host}/-/ping`)).ok).toBe(true), {
    timeout: 60_000,
    interval: 250,
  });
  return host;
}

it("releases one game and the CLI that bundles it, and moves nothing else", { timeout: 900_000 }, async () => {
  const host = await startRegistry();
  const copy = cloneInto(join(folder, "copy"));
  const project = join(folder, "project");
  mkdirSync(project);
  for (const each of [copy, project])
    writeFileSync(join(each, ".npmrc"), `@games:registry=http://${host}/\n//${host}/:_authToken=rehearsal\n`);
  // Changesets does not read .npmrc, and would turn to the public registry.
  for (const path of [...LIBRARIES.map((name) => `packages/${name}`), "apps/cli"]) {
    const original = manifest(join(copy, path));
    const publishConfig = {
      ...original.publishConfig,
      registry: `http://${host}/`,
      "@games:registry": `http://${host}/`,
    };
    cpSync(join(ROOT, path, "dist"), join(copy, path, "dist"), { recursive: true });
    writeFileSync(join(copy, path, "package.json"), JSON.stringify({ ...original, publishConfig }));
  }
  // Types take most of a build's time, and the tests of the installed libraries cover them.
  sh("perl -pi -e 's/dts: true/dts: false/' tooling/tsup.library.ts", copy);
  sh("node scripts/workspace.cjs true", copy, ONLINE);
  const release = (publish) =>
    sh(`npm run version-packages; git add -A; git commit -qm release --allow-empty; ${publish}`, copy);
  const published = async () => {
    const latest = async (name) =>
      (await (await fetch(`http://${host}/@games%2f${name}`, { headers: { connection: "close" } })).json())["dist-tags"]
        .latest;
    return Object.fromEntries(await Promise.all([...LIBRARIES, "cli"].map(async (name) => [name, await latest(name)])));
  };

  // The first release only fills the registry, so the checkout's own build will do.
  release("node scripts/workspace.cjs changeset publish");
  const before = await published();
  sh(CHANGE_PACMAN, copy);
  writeFileSync(join(copy, ".changeset/rehearsal.md"), '---\n"@games/pacman": patch\n---\n\nPrints a grand total.\n');
  release("npm run release");
  const after = await published();
  console.table({ before, after });
  expect(Object.keys(after).filter((name) => after[name] !== before[name])).toEqual(["pacman", "cli"]);

  // The change is in what was published, so the release built it first.
  sh("echo {} > package.json; npm install @games/pacman @games/cli", project, ONLINE);
  expect(sh(`node -p 'require("@games/pacman").answer("Dot")'`, project)).toContain("Grand total: 5010");
  expect(sh("echo Dot | node_modules/.bin/games pacman", project)).toContain("Grand total: 5010");
});
