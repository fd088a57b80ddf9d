import { spawn, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { folder, path } from "../games";

it.skipIf(process.platform === "win32")("leaves no process and no file when a check gets SIGKILL", async () => {
  const [temporary, root] = [folder(), folder()];
  // Without its environment, it can be found only as a member of the run's process group.
  const program = ["env", "-i", "/bin/sh", "-c", `sleep 100 & echo $$,$! > ${root}/pids; wait`];
  const words = [path("../dist/games.cjs"), "check", "pacman", "--timeout", "100", "--", ...program];
  const check = spawn(process.execPath, words, { env: { ...process.env, TMPDIR: temporary } });
  const pids = () => readFileSync(join(root, "pids"), "utf8").trim();
  const alive = () => spawnSync("ps", ["-o", "stat=", "-p", pids()], { encoding: "utf8" }).stdout.match(/^ *[^Z\s]/gm);
  await vi.waitFor(() => expect(alive()).toHaveLength(2), { timeout: 30_000 });

  check.kill("SIGKILL");
  await vi.waitFor(() => expect([alive(), readdirSync(temporary)]).toEqual([null, []]), { timeout: 30_000 });
});
