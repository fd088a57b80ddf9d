// Windows' own builds of Node.js, Python, the JDK and gcc, under Debian's Wine. `.ci/install` puts them in one folder.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll } from "vitest";
import { scratch } from "../outside";

const [WINE, SERVER] = ["/usr/lib/wine/wine64", "/usr/lib/wine/wineserver"];
const PATH = ["node", "python", "python/Library/bin", "jdk/Library/lib/jvm/bin", "gcc/Library/mingw-w64/bin"];

/** Wine shows the whole of Linux as drive Z. */
const pathOf = (path) => `Z:${path.replaceAll("/", "\\")}`;

/** A new Windows that lasts until the file's tests end. */
export function wine(tools) {
  const folder = scratch();
  const env = {
    HOME: folder,
    LC_ALL: "C.UTF-8",
    WINEPREFIX: join(folder, "prefix"),
    WINEPATH: PATH.map((each) => pathOf(join(tools, each))).join(";"),
    // Wine would offer to download .NET and a browser, add to the desktop's menus, and start a debugger at each crash.
    WINEDLLOVERRIDES: "mscoree=;mshtml=;winemenubuilder.exe=;winedbg.exe=",
    WINEDEBUG: "-all",
  };
  const start = (file, ...args) => execFileSync(file, args, { env, cwd: folder, stdio: "ignore", timeout: 300_000 });

  beforeAll(() => {
    start(WINE, "winecfg", "-v", "win10");
    start(SERVER, "--wait");
    start(SERVER, "--persistent");
  }, 600_000);
  afterAll(() => void start(SERVER, "--kill"));

  return {
    pathOf,
    node(args, options) {
      const job = join(folder, "job.json");
      writeFileSync(job, JSON.stringify({ args, ...options }));
      start(WINE, "node", pathOf(join(import.meta.dirname, "launch.cjs")), pathOf(job));
      return JSON.parse(readFileSync(job, "utf8"));
    },
  };
}
