import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { zipSync } from "fflate";
import { onTestFinished } from "vitest";

export function folder(files = {}) {
  const root = mkdtempSync(join(tmpdir(), "games-test-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  return root;
}

/** A file is its content, or its content and fflate's options. */
export function zip(files, options = {}) {
  const entries = Object.entries(files).map(([name, file]) => {
    const [content, own = {}] = Array.isArray(file) ? file : [file];
    return [name, [Buffer.from(content), own]];
  });
  return Buffer.from(zipSync(Object.fromEntries(entries), options));
}

export const zipFile = (bytes) => join(folder({ "class.zip": bytes }), "class.zip");
