// `changeset version`, and a new version of the CLI whenever a library bundled in it gets one. Changesets does not see
// that by itself, since what is bundled is only a devDependency.
import { execSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import getReleasePlan from "@changesets/get-release-plan";

const CLI = "@games/cli";

async function version(): Promise<void> {
  const { devDependencies } = JSON.parse(readFileSync("apps/cli/package.json", "utf8"));
  const { releases } = await getReleasePlan(process.cwd());
  const bundled = releases.filter(({ name, type }) => name in devDependencies && type !== "none");
  if (bundled.length > 0) {
    const bump = bundled.every(({ type }) => type === "patch") ? "patch" : "minor";
    const list = bundled.map(({ name, newVersion }) => `${name} ${newVersion}`).join(", ");
    writeFileSync(".changeset/bundled-libraries.md", `---\n"${CLI}": ${bump}\n---\n\nBundles ${list}.\n`);
  }
  execSync("changeset version", { stdio: "inherit" });
}

version();
