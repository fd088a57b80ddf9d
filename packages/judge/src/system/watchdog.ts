import { type ChildProcess, spawn } from "node:child_process";
import type { Socket } from "node:net";
import { sep } from "node:path";
import { JOB_VARIABLE } from "./kill";
import { SYSTEM_PATH } from "./pipes";

/** $1 is the folder, and $2 is how the environment of its processes starts. Only Linux has /proc to search for that. */
const SCRIPT = `
while read -r line; do groups=$line; done
for group in $groups; do kill -s KILL -- "-$group"; done
for file in $(grep -lsF -- "$2" /proc/[0-9]*/environ); do pid=\${file#/proc/}; kill -s KILL "\${pid%/*}"; done
sleep 1; chmod -R u+rwx "$1"; rm -rf -- "$1"`;

/** On Windows the processes end with their jobs, so only the folder is left. For `rmSync`, see remove.ts. */
const WINDOWS_SCRIPT = `process.stdin.resume().on("close", () =>
  require("fs").promises.rm(process.argv[1], { recursive: true, force: true, maxRetries: 5 }))`;

/**
 * Cleans up if this process is killed with no chance to do so itself, as by SIGKILL. It is a process that reads from a
 * pipe, which the system closes when we die. It then kills the check's processes, and removes its folder.
 */
export class Watchdog {
  private readonly process: ChildProcess;

  constructor(folder: string) {
    const [file = "", ...args] =
      process.platform === "win32"
        ? [process.execPath, "-e", WINDOWS_SCRIPT, folder]
        : ["/bin/sh", "-c", SCRIPT, "games-watchdog", folder, `${JOB_VARIABLE}=${folder}${sep}`];
    this.process = spawn(file, args, {
      cwd: "/",
      env: { PATH: SYSTEM_PATH },
      stdio: ["pipe", "ignore", "ignore"],
      // A signal to our whole process group must not reach it.
      detached: true,
      windowsHide: true,
    });
    // A check works without it.
    this.process.on("error", () => {}).unref();
    (this.process.stdin as Socket | null)?.on("error", () => {}).unref();
  }

  /** Tells it the leaders of all the process groups that are running now. */
  watch(leaders: readonly number[]): void {
    this.process.stdin?.write(`${leaders.join(" ")}\n`);
  }

  dismiss(): void {
    this.process.kill("SIGKILL");
  }
}
