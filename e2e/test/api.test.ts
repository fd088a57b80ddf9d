import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { LIBRARIES, ROOT } from "@games/tooling/libraries";
import { buildSync } from "esbuild";
import ts from "typescript";
import { describe, expect, it } from "vitest";
import { blocks, entries, GAMES, sh } from "../outside";

const typesOf = (entry) =>
  join(ROOT, "packages", entry.split("/")[1], "dist", `${entry.split("/")[2] ?? "index"}.d.ts`);
const program = ts.createProgram(LIBRARIES.flatMap(entries).map(typesOf), {
  module: ts.ModuleKind.NodeNext,
  types: [],
});
const checker = program.getTypeChecker();

function exportsOf(entry) {
  const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(typesOf(entry))));
  return symbols
    .map((symbol) => {
      const target = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
      const isValue = target.flags & ts.SymbolFlags.Value && !symbol.declarations.some(ts.isTypeOnlyExportDeclaration);
      return { name: symbol.name, target, isValue };
    })
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** A library's README, and the pages that mention it. */
function userDocsOf(library) {
  const pages = ["README.md", ...readdirSync(join(ROOT, "docs")).map((file) => `docs/${file}`)]
    .map((file) => join(ROOT, file))
    .filter((file) => file.endsWith(".md") && readFileSync(file, "utf8").includes(`@games/${library}`));
  return [join(ROOT, "packages", library, "README.md"), ...pages];
}

/** The names that some docs import from a library, or give as code: `name`, `name(…)` or `new Name(…)`. */
function namesShown(library, files) {
  const imports = new RegExp(`import \\{([^}]*)\\} from "@games/${library}[/"]`, "g");
  return new Set(
    files.flatMap((file) => [
      ...[...readFileSync(file, "utf8").matchAll(/`(?:new )?(\w+)[`(]/g)].map(([, name]) => name),
      ...blocks(file).flatMap(({ body }) => [...body.matchAll(imports)].flatMap(([, names]) => names.match(/\w+/g))),
    ]),
  );
}

it("the libraries have the public API that their reports record", { timeout: 300_000 }, () => {
  const check = `${join(ROOT, "node_modules/.bin/tsx")} api-reports.ts --check`;
  expect(sh(`${check} 2>&1`, join(ROOT, "tooling"))).toBe("");
});

describe.each(LIBRARIES)("@games/%s", (name) => {
  it.each(entries(name))("declares in %s only values that exist, and all that the README shows", (entry) => {
    const folder = join(ROOT, "packages", name);
    const declared = exportsOf(entry).flatMap((each) => (each.isValue ? [each.name] : []));
    // In this process, the packages would resolve to their sources.
    const built = sh(`node -p 'Object.keys(require("${entry}")).sort().join()'`, folder).trim().split(",");
    const shown = namesShown(name, [join(folder, "README.md")]);
    expect(declared).toEqual(built.filter((each) => declared.includes(each) || shown.has(each)));
  });

  it.each(entries(name))("shows each public value of %s in a user doc", (entry) => {
    const shown = namesShown(name, userDocsOf(name));
    const hidden = exportsOf(entry).filter((each) => each.isValue && !shown.has(each.name));
    const advice = "Show each in the package's README, or mark it @internal as CONTRIBUTING.md says";
    expect(
      hidden.map((each) => each.name),
      advice,
    ).toEqual([]);
  });

  it("has a doc comment on every export", () => {
    const bare = entries(name)
      .flatMap(exportsOf)
      .filter(({ target }) => target.getDocumentationComment(checker).length === 0);
    expect(bare.map((each) => each.name)).toEqual([]);
  });
});

describe.each(GAMES)("the main entry of @games/%s", (game) => {
  const options = { bundle: true, minify: true, format: "esm", platform: "browser", write: false, metafile: true };

  it("pulls in neither a solver nor a generator", () => {
    const { metafile } = buildSync({
      ...options,
      entryPoints: [join(ROOT, "packages", game, "src/index.ts")],
      conditions: ["@games/source"],
    });
    expect(Object.keys(metafile.inputs).filter((file) => /solve|generate|random|pure-rand|exodus/.test(file))).toEqual(
      [],
    );
  });

  it("and the others have the bundled sizes that the docs give", () => {
    const docs = readFileSync(join(ROOT, "docs/libraries.md"), "utf8");
    for (const entry of entries(game)) {
      const { outputFiles } = buildSync({
        ...options,
        stdin: { contents: `export * from "${entry}"`, resolveDir: join(ROOT, "packages", game) },
      });
      const stated = new RegExp(`\`${entry}\` .*\\| ([\\d.]+) kB`).exec(docs)?.[1];
      const measured = gzipSync(outputFiles[0].contents).length / 1000;
      expect.soft(Math.abs(measured - stated), `${entry} is ${measured.toFixed(1)} kB`).toBeLessThan(0.5);
    }
  });
});
