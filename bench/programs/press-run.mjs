// Opens a solution in the built page, and prints the milliseconds from the first press of Run to its passing report.
import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import sirv from "sirv";
import which from "which";

const [language, file] = process.argv.slice(2);
const server = createServer(sirv(fileURLToPath(new URL("../../apps/web/dist", import.meta.url))));
await once(server.listen(0, "127.0.0.1"), "listening");
const browser = await chromium.launch({ executablePath: which.sync(process.env.GAMES_CHROMIUM ?? "chromium") });
try {
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/#/hoverboards/solve`);
  await page.getByLabel("Language").selectOption(language);
  if (language === "python") await page.getByRole("progressbar").waitFor();
  await page.getByRole("progressbar").waitFor({ state: "detached", timeout: 120_000 });
  await page.locator("input[type=file]").setInputFiles(file);
  await page.getByText("Undo brings back").waitFor();

  const started = performance.now();
  await page.getByRole("button", { name: "Run" }).click();
  await page.waitForFunction(() => document.querySelector(".headline .good"));
  console.log(performance.now() - started);
} finally {
  await browser.close();
  server.close();
}
