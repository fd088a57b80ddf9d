// The project as someone outside the checkout meets it.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { entriesOf, LIBRARIES, ROOT } from "@games/tooling/libraries";
import { afterAll } from "vitest";

export const GAMES = LIBRARIES.filter((name) => name !== "core-text" && name !== "judge");

export const manifest = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** A library's entries, as they are imported. */
export const entries = (library) => entriesOf(library).map(({ specifier }) => specifier);

/** A folder that lasts until the file's tests end. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "games-e2e-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }), 120_000);
  return folder;
}

/** A user's environment: nothing of the package manager and the task runner that started these tests. */
const ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(?!config_(registry|cafile|cache)$)|vitest|node_env$|pnpm_|turbo_|node_path$|force_color$)/i.test(name),
    ),
  ),
  PATH: process.env.PATH.split(":")
    .filter((folder) => !folder.includes("node_modules"))
    .join(":"),
  // These spare each `npm install` its round trips to the registry.
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
  npm_config_fund: "false",
  npm_config_update_notifier: "false",
  NODE_EXTRA_CA_CERTS: "",
};

/** For a command that may use the network. Loading extra certificates triples the time that Node.js takes to start. */
export const ONLINE = { NODE_EXTRA_CA_CERTS: process.env.NODE_EXTRA_CA_CERTS };

/** Runs a shell line, and returns its standard output. It must succeed. */
export function sh(line, cwd, env = {}) {
  const { status, stdout, stderr } = spawnSync("bash", ["-o", "pipefail", "-ec", line], {
    cwd,
    env: { ...ENV, ...env },
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (status !== 0) throw new Error(`${line} exited with ${status}\n${stdout}${stderr}`);
  return stdout;
}

/** Makes a repository of the working tree's files, as a fresh clone would have them. */
export function cloneInto(folder) {
  const files = execFileSync("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], {
    cwd: ROOT,
    encoding: "utf8",
  });
  for (const file of files.split("\0"))
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(folder, file));
  sh(
    "git init -qb main; git config user.name test; git config user.email test@example.invalid; git add -A; git commit -qm copy",
    folder,
  );
  return folder;
}

/** Packs the built packages as `npm run pack` does, but into a folder. Returns each one's tarball by its name. */
export function pack(folder) {
  const { packageManager, scripts } = manifest(ROOT);
  const [, options] = / pnpm (.*) tarballs$/.exec(scripts.pack);
  sh(`npx --yes ${packageManager} ${options} ${folder}`, ROOT);
  const names = readdirSync(folder).map((file) => /^games-(.+?)-\d.*tgz$/.exec(file));
  return Object.fromEntries(names.filter(Boolean).map(([file, name]) => [name, join(folder, file)]));
}

/** A Markdown file's fenced blocks. `info` is what follows the opening fence, such as `sh`. */
export function blocks(file) {
  const fenced = readFileSync(file, "utf8").matchAll(/^( *)```([^\n]*)\n(.*?)^\1```$/gms);
  return [...fenced].map(([, indent, info, body]) => ({
    info,
    body: body.replace(new RegExp(`^${indent}`, "gm"), ""),
  }));
}
