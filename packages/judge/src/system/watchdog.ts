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

/**
 * Cleans up if this process is killed with no chance to do so itself, as by SIGKILL. It is a shell that reads from a
 * pipe, which the system closes when we die. It then kills the check's processes, and removes its folder.
 *
 * There is none on Windows, where Node.js puts the processes that it starts in a job object that ends with it.
 */
export class Watchdog {
  private readonly shell: ChildProcess | undefined;

  constructor(folder: string) {
    if (process.platform === "win32") return;
    this.shell = spawn("/bin/sh", ["-c", SCRIPT, "games-watchdog", folder, `${JOB_VARIABLE}=${folder}${sep}`], {
      cwd: "/",
      env: { PATH: SYSTEM_PATH },
      stdio: ["pipe", "ignore", "ignore"],
      // A signal to our whole process group must not reach it.
      detached: true,
    });
    // A check works without it.
    this.shell.on("error", () => {}).unref();
    (this.shell.stdin as Socket | null)?.on("error", () => {}).unref();
  }

  /** Tells it the leaders of all the process groups that are running now. */
  watch(leaders: readonly number[]): void {
    this.shell?.stdin?.write(`${leaders.join(" ")}\n`);
  }

  dismiss(): void {
    this.shell?.kill("SIGKILL");
  }
}
