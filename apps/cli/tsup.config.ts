import { resolve } from "node:path";
import { defineConfig } from "tsup";
import { COMMANDS } from "./src/commands";

// CommonJS, which Node.js starts faster than modules. Each command is a whole bundle of its own beside the executable,
// so a run reads two files, and none of another command's code.
export default defineConfig({
  entry: { games: "src/main.ts", ...Object.fromEntries(COMMANDS.map(({ name }) => [name, `src/commands/${name}.ts`])) },
  format: "cjs",
  target: "node20",
  minify: true,
  clean: true,
  silent: true,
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
        // Bundling the libraries from their sources spares a first run the half minute that their types take to build.
        build.onResolve({ filter: /^@games\// }, ({ path }) => {
          const [, name, entry = "index"] = path.split("/");
          return { path: resolve(`../../packages/${name}/src/${entry}.ts`), sideEffects: false };
        });
      },
    },
  ],
});
