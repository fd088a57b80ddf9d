// The project as someone outside the checkout meets it.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const GAMES = ["platform", "hoverboards", "pacman"];
export const LIBRARIES = ["core-text", ...GAMES, "judge"];

export const manifest = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** A library's entries, as they are imported. */
export function entries(name) {
  const paths = Object.keys(manifest(join(ROOT, "packages", name)).exports).filter((path) => path !== "./package.json");
  return paths.map((path) => `@games/${name}${path.slice(1)}`);
}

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
      ([name]) => !/^(npm_(?!config_(registry|cafile|cache)$)|pnpm_|turbo_|node_path$|force_color$)/i.test(name),
    ),
  ),
  PATH: process.env.PATH.split(":")
    .filter((folder) => !folder.includes("node_modules"))
    .join(":"),
};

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

/** Packs a built package, and returns the tarball's path. */
export function pack(path, folder) {
  const printed = sh(`npx --yes ${manifest(ROOT).packageManager} pack --pack-destination ${folder}`, join(ROOT, path));
  return printed.trim().split("\n").at(-1);
}

/** The fenced blocks of one language in a Markdown file. */
export function blocks(file, language) {
  return [...readFileSync(file, "utf8").matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\`$`, "gms"))].map(
    ([, body]) => body,
  );
}
