import { type SpawnSyncReturns, spawnSync } from "node:child_process";
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  writeFileSync,
} from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { InputError, printable } from "@games/core-text";
import { readOrEmpty } from "./kill";
import { foldersAbove, isInside } from "./list";
import { remove } from "./remove";
import { isOverDiskLimit } from "./sandbox-disk";

const SYSTEM_FOLDERS = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store"];
/** What tools need from /etc. The rest of it may hold secrets. */
const SETTINGS = /^(alternatives|ld\.so\.cache|ld-musl.*|java.*|crypto-policies|localtime)$/;
/** The kernel's limits are a last resort. The lower ones in usage.ts are met first, and can be reported. */
const LIMITS = ["prlimit", `--data=${8 * 2 ** 30}`, `--fsize=${2 ** 28}`, "--nproc=1024", "--core=0", "--"];
/** In a namespace of its own, a program could mount a disk in memory. Old and setuid bubblewraps refuse these options. */
const NO_NAMESPACES = ["--unshare-user", "--disable-userns"];
const USER = "student";
const CLOSE_ON_EXEC = 0o2000000;

let commonOptions: readonly string[] | undefined;
let inherited: readonly number[] | undefined;

function systemOptions(): readonly string[] {
  const system = SYSTEM_FOLDERS.flatMap((path) =>
    lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()
      ? ["--symlink", readlinkSync(path), path]
      : ["--ro-bind-try", path, path],
  );
  const settings = readdirSync("/etc").filter((name) => SETTINGS.test(name));
  const options = [
    ...["--unshare-all", "--die-with-parent", "--cap-drop", "ALL", "--proc", "/proc", "--dev", "/dev"],
    ...["--setenv", "USER", USER, "--setenv", "LOGNAME", USER],
    ...system,
    ...settings.flatMap((name) => ["--ro-bind-try", `/etc/${name}`, `/etc/${name}`]),
  ];
  return tryToStart([...options, ...NO_NAMESPACES]).status === 0 ? [...options, ...NO_NAMESPACES] : options;
}

function tryToStart(options: readonly string[]): SpawnSyncReturns<string> {
  return spawnSync("bwrap", [...options, "--", ...LIMITS, "true"], { encoding: "utf8" });
}

/** The descriptors that our own caller left open, as a shell does after `exec 200>file`. A new process would inherit them. */
export function inheritedDescriptors(): readonly number[] {
  inherited ??= readdirSync("/proc/self/fdinfo")
    .map(Number)
    .filter((fd) => {
      const flags = /^flags:\s*(\d+)/m.exec(readOrEmpty(() => readFileSync(`/proc/self/fdinfo/${fd}`, "latin1")))?.[1];
      return fd > 2 && flags !== undefined && (Number.parseInt(flags, 8) & CLOSE_ON_EXEC) === 0;
    });
  return inherited;
}

/** Where one process at a time runs with no network, no capabilities, and no other files or processes in sight. */
export class Sandbox {
  /** Stands for /tmp and /dev/shm. Each process gets it empty. */
  private readonly scratch: string;
  /** Bubblewrap writes an exit code here only if it got as far as starting the command. */
  private readonly status: string;

  /**
   * @param root - A folder for the sandbox's own files, which its processes cannot see.
   * @param readable - The folders that they can read, besides the system's.
   */
  constructor(
    private readonly root: string,
    private readonly writable: string,
    private readonly readable: readonly string[],
  ) {
    this.scratch = join(root, "scratch");
    this.status = join(root, "sandbox-status");
    writeFileSync(join(root, "passwd"), `${USER}:x:${process.getuid?.()}:${process.getgid?.()}::/tmp:/bin/sh\n`);
    writeFileSync(join(root, "group"), `${USER}:x:${process.getgid?.()}:\n`);
  }

  /** Makes the sandbox ready for a new process, and gives the command that runs `command` in it. */
  confine(command: readonly string[], cwd: string): string[] {
    const { root, writable, readable, scratch, status } = this;
    commonOptions ??= systemOptions();
    if (existsSync(scratch)) remove(scratch);
    mkdirSync(scratch);
    writeFileSync(status, "");
    // Containers often keep the user's own files in /usr/src.
    const hidden = ["/usr/src"].filter(existsSync);
    return [
      ...["/bin/sh", "-c", 'exec "$@" 9>>"$0"', status, "bwrap", "--json-status-fd", "9", ...commonOptions],
      ...["passwd", "group"].flatMap((name) => ["--ro-bind", join(root, name), `/etc/${name}`]),
      ...["/tmp", "/dev/shm"].flatMap((path) => ["--bind", scratch, path]),
      ...hidden.flatMap((path) => ["--tmpfs", path]),
      ...readable.flatMap((path) => ["--ro-bind-try", path, path]),
      ...["--bind", writable, writable],
      ...[...hidden, "/dev", "/"].flatMap((path) => ["--remount-ro", path]),
      ...["--chdir", cwd, "--", ...LIMITS, ...command],
    ];
  }

  /**
   * For a process that has ended with an exit status, which may be bubblewrap's own.
   *
   * @throws InputError `no-sandbox` if the command was never started.
   */
  assertStarted(output: string): void {
    if (!readFileSync(this.status, "utf8").includes('"exit-code"')) throw failedToStart(output);
  }

  /** Whether the processes that are running in it have passed `DISK_LIMIT`. */
  hasWrittenTooMuch(pids: Iterable<string>): boolean {
    return isOverDiskLimit([this.writable, this.scratch], pids);
  }
}

/**
 * The folders that a tool outside the system's needs: the one that it is installed in, such as `~/.pyenv/versions/3.13`.
 * If that also holds the user's files, as for a tool in `~/bin`, it gets only the subfolders that hold tools.
 */
export function installationOf(tool: string): string[] {
  const usersOwn = [homedir(), join(homedir(), ".local"), process.cwd(), tmpdir()];
  return [...new Set([tool, realpathSync(tool)])].flatMap((path) => {
    const folder = basename(dirname(path)) === "bin" ? dirname(dirname(path)) : dirname(path);
    const prefix = [folder, ...foldersAbove(folder)].find(isPackageManager) ?? folder;
    if (SYSTEM_FOLDERS.some((system) => isInside(path, system))) return [];
    if (!usersOwn.some((own) => isInside(own, prefix))) return [prefix];
    return [path, ...["bin", "lib", "libexec", "include", "pyvenv.cfg"].map((name) => join(prefix, name))];
  });
}

/** The tools of conda and Homebrew use the libraries of their other packages. */
function isPackageManager(folder: string): boolean {
  return ["conda-meta", "Cellar"].some((name) => existsSync(join(folder, name)));
}

/** Why programs cannot be confined on this machine, as an InputError `no-sandbox`; `undefined` if they can. */
export async function whyNoSandbox(): Promise<InputError | undefined> {
  if (process.platform !== "linux") return refusal("that needs Linux", "Use a Linux machine or container.");
  commonOptions ??= systemOptions();
  const { error, status, signal, stderr } = tryToStart(commonOptions);
  if ((error as NodeJS.ErrnoException | undefined)?.code === "ENOENT") {
    const hint = "Install it, for example on Debian or Ubuntu: sudo apt install bubblewrap";
    return refusal("bubblewrap (bwrap) is not installed", hint);
  }
  if (status === 0) return undefined;
  return failedToStart(error?.message ?? (stderr || (signal ? `signal ${signal}` : `exit status ${status}`)));
}

function failedToStart(message: string): InputError {
  const [cause] = message.trim().split("\n");
  const hint = /namespace|uid map|not permitted/i.test(message)
    ? "It needs user namespaces, which most containers and Ubuntu 24.04 block by default."
    : "It needs a working bwrap, and util-linux's prlimit.";
  return refusal(`bubblewrap did not start (${printable(cause || "it gave no reason")})`, hint);
}

function refusal(reason: string, hint: string): InputError {
  return new InputError("no-sandbox", `programs cannot be confined here: ${reason}`, { hint });
}
