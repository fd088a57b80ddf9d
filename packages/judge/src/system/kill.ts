import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { sep } from "node:path";

/** Every process that we start has its job's folder in this variable, and passes it on to those that it starts. */
export const JOB_VARIABLE = "GAMES_CHECK_JOB";

interface ListedProcess {
  readonly pid: number;
  readonly parent: number;
  /** Whether it shows that it was started for the folder in question. */
  readonly isOurs: boolean;
}

/** A process may start another while the list is being read, so the search is repeated, up to this often. */
const ROUNDS = 10;

let windowsJobs: typeof import("./windows-jobs") | undefined;

/** Loads what Windows needs for process groups. That is native code, and a check works where it cannot be loaded. */
export async function loadGroups(): Promise<void> {
  if (process.platform === "win32") windowsJobs ??= await import("./windows-jobs").catch(() => undefined);
}

/** Makes a new process the leader of a group, on Windows. Elsewhere, starting it as `detached` has done that. */
export function startGroup(leader: number): void {
  windowsJobs?.openJob(leader);
}

/** Kills a process group. This is cheap, but misses a process that has left the group. */
export function killGroup(leader: number): void {
  if (process.platform === "win32") windowsJobs?.closeJob(leader);
  else kill(-leader);
}

/**
 * Kills a process that we started for the job in `folder`, with what it has started. Only Linux can list processes without
 * holding up the other runs. On macOS, one that has left the group is found later, by {@link killAll}.
 */
export function killTree(folder: string, child: ChildProcess): void {
  const pid = child.pid as number;
  if (process.platform === "linux") killAll(folder, [pid]);
  else if (process.platform !== "win32") killGroup(pid);
  else {
    // If taskkill fails, the process itself must still end.
    const killAlone = (): boolean => child.kill();
    spawn("taskkill", taskkillOptions(pid), { stdio: "ignore", windowsHide: true })
      .on("error", killAlone)
      .on("exit", killAlone);
  }
}

function taskkillOptions(pid: number): string[] {
  return ["/pid", String(pid), "/t", "/f"];
}

/**
 * Kills every process that was started for a job in `folder`, wherever it has moved, with its descendants. `running`
 * are those that we started ourselves and that have not ended. It is synchronous, so that it also works during an exit.
 */
export function killAll(folder: string, running: readonly number[]): void {
  const { platform } = process;
  if (platform === "win32") {
    for (const pid of running) spawnSync("taskkill", taskkillOptions(pid), { windowsHide: true });
  }
  const list = platform === "linux" ? listFromProc : listFromPs;
  const killed = new Set<number>();
  for (let round = 0; round < ROUNDS && platform !== "win32"; round++) {
    const processes = list(folder + sep);
    const found = new Set([...running, ...processes.filter(({ isOurs }) => isOurs).map(({ pid }) => pid)]);
    for (const ancestor of found) {
      for (const { pid, parent } of processes) if (parent === ancestor) found.add(pid);
    }
    const before = killed.size;
    for (const pid of found) {
      kill(pid);
      killed.add(pid);
    }
    if (killed.size === before) break;
  }
  for (const pid of running) {
    killGroup(pid);
    kill(pid);
  }
}

function listFromProc(prefix: string): ListedProcess[] {
  const pids = readOrEmpty(() => readdirSync("/proc").join(" ")).match(/\b\d+\b/g) ?? [];
  return pids.map((pid) => {
    const read = (name: string): string => readOrEmpty(() => readFileSync(`/proc/${pid}/${name}`, "utf8"));
    const pointsInside = (link: string): boolean =>
      readOrEmpty(() => readlinkSync(`/proc/${pid}/${link}`)).startsWith(prefix);
    const [, parent, , , terminal] = read("stat").split(") ").at(-1)?.split(" ") ?? [];
    // A process that has cleared its environment may still hold our output, or work in our folder. The user's own
    // shell may be in that folder too, but it has a terminal.
    const isOurs =
      read("environ").includes(`${JOB_VARIABLE}=${prefix}`) ||
      (terminal === "0" && Number(pid) !== process.pid && ["fd/1", "fd/2", "cwd"].some(pointsInside));
    return { pid: Number(pid), parent: Number(parent), isOurs };
  });
}

function listFromPs(prefix: string): ListedProcess[] {
  // On macOS, -E adds each process's environment to its command.
  const { stdout } = spawnSync("ps", ["-axwwE", "-o", "pid=,ppid=,command="], { encoding: "utf8", maxBuffer: 2 ** 28 });
  return [...(stdout ?? "").matchAll(/^ *(\d+) +(\d+) .*/gm)].map(([line, pid, parent]) => ({
    pid: Number(pid),
    parent: Number(parent),
    isOurs: line.includes(`${JOB_VARIABLE}=${prefix}`),
  }));
}

export function readOrEmpty(read: () => string): string {
  try {
    return read();
  } catch {
    // The process has ended, or is another user's.
    return "";
  }
}

function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}
