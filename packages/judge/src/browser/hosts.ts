import { WorkerHost } from "../hosts/worker-host";
import { TIMEOUT } from "./timeout";

export type { LoadingStatus, WorkerHost } from "../hosts/worker-host";

/** Runs JavaScript and TypeScript. */
export const scriptHost: WorkerHost = new WorkerHost(
  () => new Worker(new URL("../languages/javascript/page/worker.ts", import.meta.url), { type: "module" }),
);

export const pythonHost: WorkerHost = new WorkerHost(
  () => new Worker(new URL("../languages/python/page/worker.ts", import.meta.url), { type: "module" }),
  TIMEOUT + 2000,
);
