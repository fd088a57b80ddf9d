import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { vi } from "vitest";

/** The little that the short suite needs from a browser that Playwright cannot drive. Clicks and keys are real. */
export interface Driver {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  evaluate<Result>(expression: string): Promise<Result>;
  click(x: number, y: number): Promise<unknown>;
  type(text: string): Promise<unknown>;
  close(): Promise<unknown>;
}

export async function startFirefox(executablePath: string): Promise<Driver> {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 90_000 });
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 900 });
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression) as Promise<never>,
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    close: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK has no headless mode, so it runs under Xvfb, and is driven by plain WebDriver requests. */
export async function startWebKit(driverPath: string): Promise<Driver> {
  const port = await freePort();
  const command = ["--auto-servernum", "--server-args=-screen 0 1280x1000x24", driverPath, `--port=${port}`];
  // Its optimising compilers take a third of the suite's processor time, and the runs are too short to gain from them.
  const env = { ...process.env, JSC_useOMGJIT: "false", JSC_useFTLJIT: "false" };
  const server = spawn("xvfb-run", command, { env, detached: true, stdio: "ignore" });
  await once(server, "spawn");
  const stop = () => process.kill(-(server.pid as number));
  const send = async (method: string, path: string, body?: object) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await vi.waitFor(() => send("GET", "/status"), { timeout: 60_000, interval: 200 });
    const { sessionId } = await send("POST", "/session", { capabilities: {} });
    const post = (path: string, body = {}) => send("POST", `/session/${sessionId}/${path}`, body);
    const act = (type: string, actions: object[]) => post("actions", { actions: [{ type, id: type, actions }] });
    await post("window/rect", { width: 1280, height: 1000 });
    return {
      goto: (url) => post("url", { url }),
      reload: () => post("refresh"),
      evaluate: (expression) => post("execute/sync", { script: `return ${expression}`, args: [] }),
      click: (x, y) =>
        act("pointer", [
          { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ]),
      type: (text) =>
        act(
          "key",
          [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))),
        ),
      close: () => send("DELETE", `/session/${sessionId}`).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
