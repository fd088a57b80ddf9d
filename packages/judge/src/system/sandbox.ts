import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { InputError, printable } from "@games/core-text";
import { foldersAbove, isInside } from "./list";

/** The folders that a process in the sandbox has, besides the system's. */
export interface Sandbox {
  readonly readable: readonly string[];
  readonly writable: string;
}

const SYSTEM_FOLDERS = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store"];
/** What tools need from /etc. The rest of it may hold secrets. */
const SETTINGS = /^(alternatives|ld\.so\.cache|ld-musl.*|java.*|crypto-policies|localtime)$/;
const TMPFS_BYTES = 256 * 2 ** 20;
/** The kernel's limits are a last resort. The lower ones in usage.ts are met first, and can be reported. */
const LIMITS = ["prlimit", `--data=${8 * 2 ** 30}`, `--fsize=${2 ** 28}`, "--nproc=1024", "--core=0", "--"];

let commonOptions: readonly string[] | undefined;

function systemOptions(): readonly string[] {
  const system = SYSTEM_FOLDERS.flatMap((path) =>
    lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()
      ? ["--symlink", readlinkSync(path), path]
      : ["--ro-bind-try", path, path],
  );
  const settings = readdirSync("/etc").filter((name) => SETTINGS.test(name));
  // Bubblewrap has had --size since 0.7.
  const hasSize = spawnSync("bwrap", ["--help"], { encoding: "utf8" }).stdout?.includes("--size");
  // Containers often keep the user's own files in /usr/src.
  const empty = ["/tmp", "/dev/shm", ...(lstatSync("/usr/src", { throwIfNoEntry: false }) ? ["/usr/src"] : [])];
  return [
    ...["--unshare-all", "--die-with-parent", "--cap-drop", "ALL", "--proc", "/proc", "--dev", "/dev"],
    ...system,
    ...settings.flatMap((name) => ["--ro-bind-try", `/etc/${name}`, `/etc/${name}`]),
    ...empty.flatMap((path) => [...(hasSize ? ["--size", String(TMPFS_BYTES)] : []), "--tmpfs", path]),
  ];
}

/** The command that runs `command` with no network, no capabilities, and no other files or processes in sight. */
export function confine(command: readonly string[], cwd: string, { readable, writable }: Sandbox): string[] {
  commonOptions ??= systemOptions();
  return [
    ...["bwrap", ...commonOptions],
    ...readable.flatMap((path) => ["--ro-bind-try", path, path]),
    ...["--bind", writable, writable, "--remount-ro", "/dev", "--remount-ro", "/", "--chdir", cwd],
    ...["--", ...LIMITS, ...command],
  ];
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
  const refusal = (reason: string, hint: string): InputError =>
    new InputError("no-sandbox", `programs cannot be confined here: ${reason}`, { hint });
  if (process.platform !== "linux") return refusal("that needs Linux", "Use a Linux machine or container.");
  const [file = "", ...args] = confine(["true"], "/", { readable: [], writable: "/dev/null" });
  const { error, status, stderr } = spawnSync(file, args, { encoding: "utf8" });
  if (error !== undefined) {
    const hint = "Install it, for example on Debian or Ubuntu: sudo apt install bubblewrap";
    return refusal("bubblewrap (bwrap) is not installed", hint);
  }
  if (status === 0) return undefined;
  return refusal(
    `bubblewrap does not start (${printable(stderr.trim().split("\n")[0] ?? "")})`,
    "It needs user namespaces, which most containers and Ubuntu 24.04 block by default, and util-linux's prlimit.",
  );
}
