import { readdirSync, readFileSync } from "node:fs";

/** The licences of the libraries that some bundled files come from. They must travel with that code. */
export function licences(paths: Iterable<string>): string {
  const folders = [...paths].flatMap(
    (path) => path.replaceAll("\\", "/").match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
  );
  const notices = [...new Set(folders)].sort().map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    return `${folder.split("node_modules/").at(-1)}\n\n${readFileSync(`${folder}/${file}`, "utf8")}`;
  });
  return notices.join("\n\n");
}
