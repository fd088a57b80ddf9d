import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { defineConfig } from "tsup";

const bundled = new Set<string>();

/** The licences of the libraries that are bundled, which must travel with their code. */
function licences(): string {
  const notices = [...bundled].sort().map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    return `${folder.split("node_modules/").at(-1)}\n\n${readFileSync(`${folder}/${file}`, "utf8")}`;
  });
  return notices.join("\n\n");
}

// CommonJS, which Node.js starts faster than modules. Each command is a whole bundle of its own beside the executable,
// so a run reads two files, and none of another command's code.
export default defineConfig({
  entry: {
    games: "src/main.ts",
    ...Object.fromEntries(readdirSync("src/commands").map((file) => [file.replace(".ts", ""), `src/commands/${file}`])),
  },
  format: "cjs",
  target: "node20",
  minify: true,
  clean: true,
  silent: true,
  onSuccess: async (): Promise<void> => writeFileSync("dist/THIRD-PARTY-LICENSES.txt", licences()),
  esbuildOptions(options): void {
    options.supported = { "dynamic-import": false };
  },
  esbuildPlugins: [
    {
      name: "workspace",
      setup(build): void {
        build.onResolve({ filter: /^\.\/commands\// }, ({ path }) => ({
          path: `./${path.split("/")[2]}.cjs`,
          external: true,
        }));
        build.onLoad({ filter: /node_modules/ }, ({ path }) => {
          bundled.add(path.replaceAll("\\", "/").replace(/(.*node_modules\/(@[^/]+\/)?[^/]+).*/, "$1"));
          return undefined;
        });
        // Bundling the libraries from their sources spares a first run the half minute that their types take to build.
        build.onResolve({ filter: /^@games\// }, ({ path }) => {
          const [, name, entry = "index"] = path.split("/");
          return { path: resolve(`../../packages/${name}/src/${entry}.ts`), sideEffects: false };
        });
      },
    },
  ],
});
