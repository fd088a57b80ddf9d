import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { ROOT } from "@games/tooling/libraries";
import { expect, onTestFinished, vi } from "vitest";

/** Starts a registry on loopback that lasts only as long as the test, and gives its host. */
export async function startRegistry(folder) {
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
