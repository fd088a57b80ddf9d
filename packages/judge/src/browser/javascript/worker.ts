import type { RunRequest } from "../messages";
import { send } from "../reporter";
import { GlobalsSnapshot, hideBrowserGlobals } from "./fresh-state";
import { SHARED_MODULES } from "./imitation/modules";
import { run } from "./run";

addEventListener("message", async ({ data }: MessageEvent<RunRequest>) => {
  await run(data);
  send({ type: snapshot.restore() ? "ready" : "broken" });
});
hideBrowserGlobals();
const snapshot = new GlobalsSnapshot(Object.values(SHARED_MODULES));
send({ type: "ready" });
