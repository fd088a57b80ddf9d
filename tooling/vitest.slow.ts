import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type TestProjectConfiguration } from "vitest/config";
import { ROOT } from "./libraries.ts";

/** A browser or Wine can fail by itself on a busy machine, so their tests get a second try. Nothing else may vary. */
const RETRIED = ["apps/web", "systems"];

/** Loading extra certificates triples the time that Node.js takes to start, and only e2e's installs use the network. */
const OFFLINE = { NODE_EXTRA_CA_CERTS: "" };

/** A folder that needs settings of its own, such as a server to start, has them in `vitest.slow.config.ts`. */
function project(folder: string, tests: string, name: string = folder): TestProjectConfiguration {
  const own = join(ROOT, folder, "vitest.slow.config.ts");
  return {
    extends: existsSync(own) ? own : join(ROOT, "vitest.config.mts"),
    root: join(ROOT, folder),
    test: {
      name,
      include: [`${tests}/**/*.test.{ts,tsx}`],
      retry: RETRIED.includes(name) ? 1 : 0,
      env: name === "e2e" ? {} : OFFLINE,
    },
  };
}

const packages = ["packages", "apps"]
  .flatMap((parent) => readdirSync(join(ROOT, parent)).map((name) => `${parent}/${name}`))
  .filter((folder) => existsSync(join(ROOT, folder, "test/slow")));

/** `npm run test:slow`: the tests that need the build, many processes, a compiler or a browser. */
export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      ...packages.map((folder) => project(folder, "test/slow")),
      project("e2e", "{test,install,release}"),
      project("e2e", "systems", "systems"),
    ],
  },
});
