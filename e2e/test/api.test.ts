import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import ts from "typescript";
import { describe, expect, it } from "vitest";
import { entries, GAMES, LIBRARIES, ROOT } from "../outside";

const typesOf = (entry) =>
  join(ROOT, "packages", entry.split("/")[1], "dist", `${entry.split("/")[2] ?? "index"}.d.ts`);
const program = ts.createProgram(LIBRARIES.flatMap(entries).map(typesOf), {
  module: ts.ModuleKind.NodeNext,
  types: [],
});
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true });

function exportsOf(entry) {
  const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(typesOf(entry))));
  return symbols
    .map((symbol) => ({
      name: symbol.name,
      target: symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
    }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

function declare({ target }) {
  const print = (node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile());
  const text = target.declarations.map((node) =>
    ts.isVariableDeclaration(node) ? `const ${print(node)};` : print(node),
  );
  return text
    .join("\n")
    .replace(/^declare /, "")
    .replace(/^ +private .*\n/gm, "");
}

describe.each(LIBRARIES)("@games/%s", (name) => {
  it("has the public API that api/ records", async () => {
    const report = entries(name).map((entry) => `// ${entry}\n\n${exportsOf(entry).map(declare).join("\n")}\n`);
    await expect(report.join("\n")).toMatchFileSnapshot(join(ROOT, "packages", name, "api", `${name}.txt`));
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
    const { metafile } = buildSync({ ...options, entryPoints: [join(ROOT, "packages", game, "src/index.ts")] });
    expect(Object.keys(metafile.inputs).filter((file) => /solve|generate|random|pure-rand|exodus/.test(file))).toEqual(
      [],
    );
  });

  it("and the others have the bundled sizes that the docs give", () => {
    const docs = readFileSync(join(ROOT, "docs/libraries.md"), "utf8");
    for (const entry of entries(game)) {
      const { outputFiles } = buildSync({
        ...options,
        stdin: { contents: `export * from "${entry}"`, resolveDir: join(ROOT, "e2e") },
      });
      const stated = new RegExp(`\`${entry}\` .*\\| ([\\d.]+) kB`).exec(docs)?.[1];
      const measured = gzipSync(outputFiles[0].contents).length / 1000;
      expect.soft(Math.abs(measured - stated), `${entry} is ${measured.toFixed(1)} kB`).toBeLessThan(0.5);
    }
  });
});
