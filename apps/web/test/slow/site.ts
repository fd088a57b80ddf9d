import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import type { TestProject } from "vitest/node";
import which from "which";

declare module "vitest" {
  interface ProvidedContext {
    site: string;
    chromium: string | null;
    firefox: string | null;
    webkitDriver: string | null;
  }
}

const SUB_PATH = "/some/folder";
/** The headless shell comes first: it has no windows of its own to draw, and so takes much less time. */
const CHROMIUM_NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];

/** A program's path, from a variable or from PATH. Without it, its tests are skipped unless tools are required. */
function findProgram(variable: string, ...names: string[]): string | null {
  const setting = process.env[variable];
  const found = (setting ? [setting] : names).map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (found) return found;
  if (setting) throw new Error(`${variable} is ${setting}, which is not a program.`);
  const advice = `${names[0]} was not found. Put it on PATH, or set ${variable} to its path.`;
  if (process.env.GAMES_REQUIRE_TOOLS === "1") throw new Error(advice);
  console.warn(`Skipping some browser tests. ${advice}`);
  return null;
}

/** Serves the built site as a plain static host would, and from a sub-path alone. */
export default async function setup({ provide }: TestProject): Promise<() => void> {
  provide("chromium", findProgram("GAMES_CHROMIUM", ...CHROMIUM_NAMES));
  provide("firefox", findProgram("GAMES_FIREFOX", "firefox-esr", "firefox"));
  provide("webkitDriver", findProgram("GAMES_WEBKIT_DRIVER", "WebKitWebDriver"));
  const files = sirv(fileURLToPath(new URL("../../dist", import.meta.url)));
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  provide("site", `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}/`);
  return () => server.close();
}
