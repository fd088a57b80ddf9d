import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { LIBRARIES, ROOT } from "@games/tooling/libraries";
import { buildSync } from "esbuild";
import { beforeAll, describe, expect, it } from "vitest";
import { blocks, entries, ONLINE, pack, scratch, sh } from "../outside";

const folder = scratch();
const tool = (name) => join(ROOT, name === "tsc" ? "" : "e2e", "node_modules/.bin", name);
let tarballs: Record<string, string>;

const importsOf = (library) =>
  entries(library)
    .map((entry, index) => `export * as entry${index} from "${entry}";`)
    .join("\n");
const examplesIn = (page) => blocks(join(ROOT, page)).flatMap(({ info, body }) => (info === "js" ? [body] : []));

beforeAll(() => {
  tarballs = pack(folder);
  for (const name of LIBRARIES) {
    mkdirSync(join(folder, name));
    // A game may be handed to the judge, so the judge's example has one at hand.
    const wanted = new Set(["core-text", name, ...(name === "judge" ? ["pacman"] : [])]);
    sh(
      `echo {} > package.json; npm install ${[...wanted].map((each) => tarballs[each]).join(" ")}`,
      join(folder, name),
      ONLINE,
    );
  }
}, 600_000);

it("packs the libraries and the CLI, and nothing private", () => {
  expect(Object.keys(tarballs).sort()).toEqual([...LIBRARIES, "cli"].sort());
});

// One compiler serves all the projects, because each file finds only the packages of its own.
it.each([
  ["nodenext", "nodenext", "*/*.mts */*.cts"],
  ["preserve", "bundler", "*/*.mts"],
])(
  "has sound types, which the READMEs' examples satisfy, under --module %s",
  { timeout: 300_000 },
  (module, resolution, files) => {
    const write = (name, file, text) => writeFileSync(join(folder, name, file), text);
    for (const name of LIBRARIES) {
      for (const file of ["all.mts", "all.cts"]) write(name, file, importsOf(name));
      for (const [index, example] of examplesIn(`packages/${name}/README.md`).entries())
        write(name, `example-${index + 1}.mts`, example);
    }
    for (const [index, example] of examplesIn("README.md").entries())
      write(/@games\/([\w-]+)/.exec(example)[1], `main-readme-${index + 1}.mts`, example);
    const options = `--noEmit --strict --skipDefaultLibCheck --target es2022 --module ${module} --moduleResolution ${resolution}`;
    expect(sh(`${tool("tsc")} ${options} ${files}`, folder)).toBe("");
  },
);

describe.each(LIBRARIES)("@games/%s, installed with npm into an empty project", { timeout: 300_000 }, (name) => {
  const project = join(folder, name);
  const write = (file, text) => writeFileSync(join(project, file), text);
  const examples = examplesIn(`packages/${name}/README.md`);
  // What an example logs is written beside it: console.log(…); // → 42
  const promised = (example) => [...example.matchAll(/\/\/ → (.*)/g)].map(([, line]) => `${line}\n`).join("");

  it("holds only what it needs", () => {
    const files = sh(`tar -tzf ${tarballs[name]}`, folder).trim().split("\n");
    expect(
      files
        .filter((file) => !/^package\/dist\/[\w-]+\.(c?js|d\.c?ts)$/.test(file) && !file.endsWith("CHANGELOG.md"))
        .sort(),
    ).toEqual(["package/LICENSE", "package/README.md", "package/package.json"]);
  });

  it("satisfies publint and Are The Types Wrong", () => {
    expect(sh(`${tool("publint")} --strict ${tarballs[name]}`, folder)).toContain("All good");
    expect(sh(`${tool("attw")} --no-definitely-typed ${tarballs[name]}`, folder)).toContain("No problems found");
  });

  it("has the same exports through import and through require", () => {
    const list = (load) =>
      `for (const entry of ${JSON.stringify(entries(name))}) console.log(Object.keys(${load}(entry)).sort());`;
    write("list.mjs", list("await import"));
    write("list.cjs", list("require"));
    expect(sh("node list.cjs 2>&1", project)).toBe(sh("node list.mjs 2>&1", project));
  });

  it("runs its README's examples, through both", () => {
    expect(examples.length).toBeGreaterThan(0);
    for (const example of examples) {
      write("example.mjs", example);
      write(
        "example.cjs",
        `(async () => {${example.replace(/^import (.*) from (".*");/gm, "const $1 = require($2);")}})();`,
      );
      expect([sh("node example.mjs", project), sh("node example.cjs", project)]).toEqual(
        Array(2).fill(promised(example)),
      );
    }
  });

  if (name === "judge") {
    it("keeps Node.js out of its core", () => {
      const stdin = { contents: 'export * from "@games/judge/core";', resolveDir: project };
      const [{ text }] = buildSync({
        stdin,
        bundle: true,
        platform: "browser",
        globalName: "core",
        write: false,
      }).outputFiles;
      expect(runInNewContext(`${text}; Object.keys(core)`, { TextEncoder, TextDecoder }).length).toBeGreaterThan(0);
    });
    return;
  }

  it("runs in a browser bundle, with nothing of Node.js", () => {
    const bundle = (contents) =>
      buildSync({
        logOverride: { "ignored-bare-import": "error" },
        stdin: { contents, resolveDir: project },
        bundle: true,
        platform: "browser",
        write: false,
      }).outputFiles[0].text;
    for (const example of examples) {
      const logged = [];
      const page = {
        TextEncoder,
        TextDecoder,
        Uint8Array,
        console: { log: (...values) => logged.push(`${values.join(" ")}\n`) },
      };
      runInNewContext(bundle(`${example}\n${importsOf(name)}`), page);
      expect(logged.join("")).toBe(promised(example));
    }
  });
});
