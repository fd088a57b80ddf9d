import type { RunRequest } from "../../../hosts/protocol";
import { send } from "../../../hosts/reporter";
import type { Snapshots } from "../environment";
import snapshots from "../globals-snapshot.cjs?raw";
import { hideBrowserGlobals } from "./browser-globals";
import { exportsOf } from "./exports-of";
import { SHARED_MODULES } from "./imitation/modules";
import { run } from "./run";

addEventListener("message", async ({ data }: MessageEvent<RunRequest>) => {
  await run(data);
  send({ type: snapshot.restore() ? "ready" : "broken" });
});
hideBrowserGlobals();
const { GlobalsSnapshot } = exportsOf<Snapshots>(snapshots);
const snapshot = new GlobalsSnapshot(Object.values(SHARED_MODULES));
send({ type: "ready" });
