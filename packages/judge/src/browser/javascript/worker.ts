import type { Job } from "../messages";
import { send } from "../reporter";
import { hideBrowserGlobals, Snapshot } from "./fresh-state";
import { SHARED_MODULES } from "./imitation/modules";
import { run } from "./run";

addEventListener("message", async ({ data }: MessageEvent<Job>) => {
  await run(data);
  send({ type: snapshot.restore() ? "ready" : "broken" });
});
hideBrowserGlobals();
const snapshot = new Snapshot(Object.values(SHARED_MODULES));
send({ type: "ready" });
